package dev.tenantry.runtime.webhook;

import java.io.IOException;
import java.io.StringWriter;
import java.math.BigInteger;
import java.security.GeneralSecurityException;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.SecureRandom;
import java.security.spec.ECGenParameterSpec;
import java.time.Duration;
import java.time.Instant;
import java.util.Date;
import org.bouncycastle.asn1.x500.X500Name;
import org.bouncycastle.asn1.x509.BasicConstraints;
import org.bouncycastle.asn1.x509.ExtendedKeyUsage;
import org.bouncycastle.asn1.x509.Extension;
import org.bouncycastle.asn1.x509.GeneralName;
import org.bouncycastle.asn1.x509.GeneralNames;
import org.bouncycastle.asn1.x509.KeyPurposeId;
import org.bouncycastle.asn1.x509.KeyUsage;
import org.bouncycastle.cert.X509v3CertificateBuilder;
import org.bouncycastle.cert.jcajce.JcaX509v3CertificateBuilder;
import org.bouncycastle.operator.OperatorCreationException;
import org.bouncycastle.operator.jcajce.JcaContentSignerBuilder;
import org.bouncycastle.util.IPAddress;
import org.bouncycastle.util.io.pem.PemObject;
import org.bouncycastle.util.io.pem.PemWriter;

/** Issues the webhook's certificate. It alone needs Bouncy Castle, which most starts therefore never load. */
public final class SelfSigned {
    private static final X500Name AUTHORITY = new X500Name("CN=tenantry-webhook-ca");

    private SelfSigned() {}

    /** Signs with a new authority whose key is thrown away, so nothing else can ever be signed by it. */
    public static ServingCertificate issue(String host, Instant now, Duration lifetime) {
        try {
            KeyPair authority = newKeys();
            KeyPair server = newKeys();
            var signer = new JcaContentSignerBuilder("SHA256withECDSA").build(authority.getPrivate());
            var root = template(AUTHORITY, authority, now, lifetime)
                    .addExtension(Extension.basicConstraints, true, new BasicConstraints(0))
                    .addExtension(Extension.keyUsage, true, new KeyUsage(KeyUsage.keyCertSign));
            var leaf = template(new X500Name("CN=tenantry-webhook"), server, now, lifetime)
                    .addExtension(Extension.subjectAlternativeName, false, namesOf(host))
                    .addExtension(
                            Extension.extendedKeyUsage, false, new ExtendedKeyUsage(KeyPurposeId.id_kp_serverAuth));
            return new ServingCertificate(
                    pem("CERTIFICATE", root.build(signer).getEncoded()),
                    pem("CERTIFICATE", leaf.build(signer).getEncoded()),
                    pem("PRIVATE KEY", server.getPrivate().getEncoded()));
        } catch (GeneralSecurityException | OperatorCreationException | IOException e) {
            throw new IllegalStateException("cannot issue the webhook's certificate", e);
        }
    }

    private static GeneralNames namesOf(String host) {
        return new GeneralNames(
                new GeneralName(IPAddress.isValid(host) ? GeneralName.iPAddress : GeneralName.dNSName, host));
    }

    private static X509v3CertificateBuilder template(X500Name subject, KeyPair keys, Instant now, Duration lifetime) {
        return new JcaX509v3CertificateBuilder(
                AUTHORITY,
                new BigInteger(127, new SecureRandom()),
                Date.from(now.minus(ServingCertificate.CLOCK_SKEW)),
                Date.from(now.plus(lifetime)),
                subject,
                keys.getPublic());
    }

    private static KeyPair newKeys() throws GeneralSecurityException {
        var generator = KeyPairGenerator.getInstance("EC");
        generator.initialize(new ECGenParameterSpec("secp256r1"));
        return generator.generateKeyPair();
    }

    private static String pem(String type, byte[] der) throws IOException {
        var text = new StringWriter();
        try (var writer = new PemWriter(text)) {
            writer.writeObject(new PemObject(type, der));
        }
        return text.toString();
    }
}
