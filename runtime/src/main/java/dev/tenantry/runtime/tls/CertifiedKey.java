package dev.tenantry.runtime.tls;

import java.net.Socket;
import java.security.GeneralSecurityException;
import java.security.Principal;
import java.security.PrivateKey;
import java.security.PublicKey;
import java.security.Signature;
import java.security.cert.X509Certificate;
import java.util.List;
import java.util.function.Function;
import javax.net.ssl.SSLEngine;
import javax.net.ssl.X509ExtendedKeyManager;
import javax.net.ssl.X509KeyManager;

/** A certificate, followed by those of its issuers, and its key. */
public record CertifiedKey(List<X509Certificate> chain, PrivateKey key) {
    private static final String ALIAS = "only";

    /** Both are in PEM. {@code problem} makes the exception, from the end of a sentence about their holder. */
    public static CertifiedKey parse(
            byte[] certificates, byte[] key, Function<String, ? extends RuntimeException> problem) {
        List<X509Certificate> chain = Pem.certificates(certificates);
        if (chain.isEmpty()) {
            throw problem.apply("has a certificate that is not in PEM");
        }
        PublicKey certified = chain.get(0).getPublicKey();
        PrivateKey secret = Pem.key(key, certified.getAlgorithm())
                .orElseThrow(() -> problem.apply("has no usable private key; its certificate needs an unencrypted "
                        + certified.getAlgorithm() + " key in PEM"));
        if (!arePair(secret, certified)) {
            throw problem.apply("has a key that does not belong to its certificate");
        }
        return new CertifiedKey(chain, secret);
    }

    /** As kubectl does, it shows the certificate whichever authorities the other side asks for. */
    public X509KeyManager keyManager() {
        return new X509ExtendedKeyManager() {
            @Override
            public String chooseEngineClientAlias(String[] types, Principal[] issuers, SSLEngine engine) {
                return ALIAS;
            }

            @Override
            public String chooseClientAlias(String[] types, Principal[] issuers, Socket socket) {
                return ALIAS;
            }

            @Override
            public String[] getClientAliases(String type, Principal[] issuers) {
                return new String[] {ALIAS};
            }

            @Override
            public X509Certificate[] getCertificateChain(String alias) {
                return chain.toArray(X509Certificate[]::new);
            }

            @Override
            public PrivateKey getPrivateKey(String alias) {
                return key;
            }

            @Override
            public String chooseEngineServerAlias(String type, Principal[] issuers, SSLEngine engine) {
                return ALIAS;
            }

            @Override
            public String chooseServerAlias(String type, Principal[] issuers, Socket socket) {
                return ALIAS;
            }

            @Override
            public String[] getServerAliases(String type, Principal[] issuers) {
                return new String[] {ALIAS};
            }
        };
    }

    @Override
    public String toString() {
        return chain.get(0).getSubjectX500Principal().toString();
    }

    /** The other side would only hang up, which looks like a fault of the network. */
    private static boolean arePair(PrivateKey secret, PublicKey certified) {
        try {
            var signature = Signature.getInstance(
                    switch (certified.getAlgorithm()) {
                        case "RSA" -> "SHA256withRSA";
                        case "EC" -> "SHA256withECDSA";
                        default -> certified.getAlgorithm();
                    });
            signature.initSign(secret);
            signature.update((byte) 0);
            byte[] signed = signature.sign();
            signature.initVerify(certified);
            signature.update((byte) 0);
            return signature.verify(signed);
        } catch (GeneralSecurityException e) {
            return false;
        }
    }
}
