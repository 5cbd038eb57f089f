package dev.tenantry.runtime.tls;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.vertx.core.net.impl.pkcs1.PrivateKeyParser;
import java.io.ByteArrayInputStream;
import java.security.GeneralSecurityException;
import java.security.KeyFactory;
import java.security.PrivateKey;
import java.security.cert.CertificateException;
import java.security.cert.CertificateFactory;
import java.security.cert.X509Certificate;
import java.security.spec.PKCS8EncodedKeySpec;
import java.util.Base64;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Picks certificates and keys out of text that may hold both, and notes. Bouncy Castle would do it too, but checking its
 * signed jar adds 0.4 seconds to every start.
 */
public final class Pem {
    private static final Pattern BLOCK = Pattern.compile("-----BEGIN ([A-Z ]+)-----([^-]+)-----END \\1-----");

    private Pem() {}

    /** Leaves out those that cannot be parsed, as one such in a bundle does not spoil the rest for kubectl. */
    public static List<X509Certificate> certificates(byte[] pem) {
        return blocks(pem)
                .filter(block -> block.group(1).equals("CERTIFICATE"))
                .flatMap(block -> certificate(block).stream())
                .toList();
    }

    /** The first key, in PKCS #8, PKCS #1 or SEC 1, if it is of this algorithm and not encrypted. */
    static Optional<PrivateKey> key(byte[] pem, String algorithm) {
        return blocks(pem)
                .filter(block -> block.group(1).endsWith("PRIVATE KEY"))
                .findFirst()
                .flatMap(block -> key(block, algorithm));
    }

    private static Optional<PrivateKey> key(MatchResult block, String algorithm) {
        try {
            return Optional.of(KeyFactory.getInstance(algorithm)
                    .generatePrivate(
                            switch (block.group(1)) {
                                case "RSA PRIVATE KEY" -> PrivateKeyParser.getRSAKeySpec(der(block));
                                case "EC PRIVATE KEY" -> PrivateKeyParser.getECKeySpec(der(block));
                                default -> new PKCS8EncodedKeySpec(der(block));
                            }));
        } catch (GeneralSecurityException | RuntimeException e) {
            return Optional.empty();
        }
    }

    private static Optional<X509Certificate> certificate(MatchResult block) {
        try {
            return Optional.of((X509Certificate)
                    CertificateFactory.getInstance("X.509").generateCertificate(new ByteArrayInputStream(der(block))));
        } catch (CertificateException | IllegalArgumentException e) {
            return Optional.empty();
        }
    }

    private static Stream<MatchResult> blocks(byte[] pem) {
        return BLOCK.matcher(new String(pem, ISO_8859_1)).results();
    }

    private static byte[] der(MatchResult block) {
        return Base64.getMimeDecoder().decode(block.group(2));
    }
}
