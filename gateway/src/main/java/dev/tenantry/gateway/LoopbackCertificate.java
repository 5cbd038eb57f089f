package dev.tenantry.gateway;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.math.BigInteger;
import java.security.GeneralSecurityException;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.KeyStore;
import java.security.SecureRandom;
import java.security.Signature;
import java.security.cert.Certificate;
import java.security.cert.CertificateFactory;
import java.security.spec.ECGenParameterSpec;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Base64;
import java.util.HexFormat;
import java.util.Locale;
import java.util.stream.Stream;
import javax.net.ssl.KeyManagerFactory;

/**
 * A certificate for 127.0.0.1 that is its own authority, in PEM, and its key. It is put together here because checking
 * Bouncy Castle's signed jars would take longer than all the rest of {@code tenantry run}.
 */
record LoopbackCertificate(String certificate, KeyManagerFactory keys) {
    private static final int INTEGER = 0x02;
    private static final int BITS = 0x03;
    private static final int OCTETS = 0x04;
    private static final int TEXT = 0x0c;
    private static final int TIME = 0x17;
    private static final int SEQUENCE = 0x30;
    private static final int SET = 0x31;
    private static final int IP_ADDRESS = 0x87;
    private static final int VERSION = 0xa0;
    private static final int EXTENSIONS = 0xa3;

    private static final String ECDSA_WITH_SHA256 = "06082a8648ce3d040302";
    private static final String COMMON_NAME = "0603550403";
    private static final String ALTERNATIVE_NAMES = "0603551d11";
    private static final String KEY_PURPOSES = "0603551d25";
    private static final String SERVER_AUTH = "06082b06010505070301";

    static LoopbackCertificate issue(Instant now) {
        try {
            var generator = KeyPairGenerator.getInstance("EC");
            generator.initialize(new ECGenParameterSpec("secp256r1"));
            KeyPair keys = generator.generateKeyPair();
            byte[] algorithm = der(SEQUENCE, hex(ECDSA_WITH_SHA256));
            byte[] name = der(
                    SEQUENCE,
                    der(SET, der(SEQUENCE, hex(COMMON_NAME), der(TEXT, "tenantry-gateway".getBytes(US_ASCII)))));
            byte[] content = der(
                    SEQUENCE,
                    der(VERSION, der(INTEGER, hex("02"))),
                    der(INTEGER, new BigInteger(127, new SecureRandom()).toByteArray()),
                    algorithm,
                    name,
                    der(SEQUENCE, time(now.minus(Duration.ofHours(1))), time(now.plus(Duration.ofDays(365)))),
                    name,
                    keys.getPublic().getEncoded(),
                    der(
                            EXTENSIONS,
                            der(
                                    SEQUENCE,
                                    extension(ALTERNATIVE_NAMES, der(IP_ADDRESS, hex("7f000001"))),
                                    extension(KEY_PURPOSES, hex(SERVER_AUTH)))));
            var signature = Signature.getInstance("SHA256withECDSA");
            signature.initSign(keys.getPrivate());
            signature.update(content);
            byte[] signed = der(SEQUENCE, content, algorithm, der(BITS, hex("00"), signature.sign()));
            return new LoopbackCertificate(pem(signed), serving(signed, keys));
        } catch (GeneralSecurityException | IOException e) {
            throw new IllegalStateException("cannot issue the gateway's certificate", e);
        }
    }

    /** The store never leaves memory, and the newer formats take a tenth of a second to protect a key. */
    private static KeyManagerFactory serving(byte[] certificate, KeyPair keys)
            throws GeneralSecurityException, IOException {
        var store = KeyStore.getInstance("JKS");
        store.load(null, null);
        Certificate[] chain = {
            CertificateFactory.getInstance("X.509").generateCertificate(new ByteArrayInputStream(certificate))
        };
        store.setKeyEntry("gateway", keys.getPrivate(), new char[0], chain);
        var managers = KeyManagerFactory.getInstance(KeyManagerFactory.getDefaultAlgorithm());
        managers.init(store, new char[0]);
        return managers;
    }

    private static byte[] extension(String id, byte[] element) {
        return der(SEQUENCE, hex(id), der(OCTETS, der(SEQUENCE, element)));
    }

    private static byte[] time(Instant instant) {
        return der(
                TIME,
                DateTimeFormatter.ofPattern("yyMMddHHmmss'Z'", Locale.ROOT)
                        .withZone(ZoneOffset.UTC)
                        .format(instant)
                        .getBytes(US_ASCII));
    }

    /** A tag, a length in as few bytes as hold it, and the parts. */
    private static byte[] der(int tag, byte[]... parts) {
        int length = Stream.of(parts).mapToInt(part -> part.length).sum();
        var out = new ByteArrayOutputStream();
        out.write(tag);
        if (length > 0xff) {
            out.write(0x82);
            out.write(length >> 8);
        } else if (length > 0x7f) {
            out.write(0x81);
        }
        out.write(length);
        Stream.of(parts).forEach(out::writeBytes);
        return out.toByteArray();
    }

    private static byte[] hex(String digits) {
        return HexFormat.of().parseHex(digits);
    }

    private static String pem(byte[] der) {
        return "-----BEGIN CERTIFICATE-----\n"
                + Base64.getMimeEncoder(64, new byte[] {'\n'}).encodeToString(der) + "\n-----END CERTIFICATE-----\n";
    }
}
