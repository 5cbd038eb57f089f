package dev.tenantry.gateway;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.ByteArrayOutputStream;
import java.math.BigInteger;
import java.security.GeneralSecurityException;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.SecureRandom;
import java.security.Signature;
import java.security.spec.ECGenParameterSpec;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Base64;
import java.util.HexFormat;
import java.util.Locale;
import java.util.stream.Stream;

/**
 * A certificate for 127.0.0.1 that is its own authority, and its key, in PEM. It is put together here because checking
 * Bouncy Castle's signed jars would take longer than all the rest of {@code tenantry run}.
 */
record LoopbackCertificate(String certificate, String key) {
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
            return new LoopbackCertificate(
                    pem("CERTIFICATE", der(SEQUENCE, content, algorithm, der(BITS, hex("00"), signature.sign()))),
                    pem("PRIVATE KEY", keys.getPrivate().getEncoded()));
        } catch (GeneralSecurityException e) {
            throw new IllegalStateException("cannot issue the gateway's certificate", e);
        }
    }

    @Override
    public String toString() {
        return certificate;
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

    private static String pem(String type, byte[] der) {
        return "-----BEGIN " + type + "-----\n"
                + Base64.getMimeEncoder(64, new byte[] {'\n'}).encodeToString(der) + "\n-----END " + type + "-----\n";
    }
}
