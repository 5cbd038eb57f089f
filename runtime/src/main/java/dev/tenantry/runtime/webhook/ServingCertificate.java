package dev.tenantry.runtime.webhook;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tenantry.runtime.tls.CertifiedKey;
import dev.tenantry.runtime.tls.Pem;
import io.netty.util.NetUtil;
import java.security.cert.CertificateException;
import java.security.cert.X509Certificate;
import java.time.Duration;
import java.time.Instant;
import java.util.Arrays;
import java.util.Collection;
import java.util.Date;
import java.util.stream.Stream;

/** The webhook's certificate, its key, and the authorities to trust, all in PEM. */
public record ServingCertificate(String authorities, String certificate, String key) {

    static final Duration CLOCK_SKEW = Duration.ofHours(1);

    boolean serves(String host, Instant now) {
        try {
            X509Certificate leaf = certifiedKey().chain().get(0);
            leaf.checkValidity(Date.from(now));
            return !authorities.isBlank() && isFor(host, leaf);
        } catch (IllegalArgumentException | CertificateException unusable) {
            return false;
        }
    }

    /** Only for one that {@link #serves}. */
    CertifiedKey certifiedKey() {
        return CertifiedKey.parse(certificate.getBytes(UTF_8), key.getBytes(UTF_8), IllegalArgumentException::new);
    }

    Instant expiry() {
        return leaf().getNotAfter().toInstant();
    }

    /** When two thirds of its life are over. */
    Instant renewal() {
        Instant issued = leaf().getNotBefore().toInstant().plus(CLOCK_SKEW);
        return expiry().minus(Duration.between(issued, expiry()).dividedBy(3));
    }

    /** Replicas that still serve the previous certificate stay trusted. */
    ServingCertificate alsoTrusting(ServingCertificate previous) {
        return previous.isTrustedBy(authorities)
                ? this
                : new ServingCertificate(authorities.strip() + "\n" + previous.ownAuthority() + "\n", certificate, key);
    }

    boolean isTrustedBy(String bundle) {
        return bundle.contains(ownAuthority());
    }

    private String ownAuthority() {
        return authorities.split("(?<=-----END CERTIFICATE-----)", -1)[0].strip();
    }

    private X509Certificate leaf() {
        return Pem.certificates(certificate.getBytes(UTF_8)).get(0);
    }

    /** An address has several spellings. */
    private static boolean isFor(String host, X509Certificate leaf) throws CertificateException {
        byte[] address = NetUtil.createByteArrayFromIpAddressString(host);
        return Stream.ofNullable(leaf.getSubjectAlternativeNames())
                .flatMap(Collection::stream)
                .map(name -> name.get(1).toString())
                .anyMatch(name -> address == null
                        ? name.equals(host)
                        : Arrays.equals(address, NetUtil.createByteArrayFromIpAddressString(name)));
    }

    @Override
    public String toString() {
        return certificate;
    }
}
