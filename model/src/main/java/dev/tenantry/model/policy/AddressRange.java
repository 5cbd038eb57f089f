package dev.tenantry.model.policy;

import com.google.re2j.Pattern;
import dev.tenantry.api.Form;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.util.Optional;

/**
 * A CIDR range as two strings that sort like its addresses: the family's digit, then fixed-width digits. CEL has no
 * address type before Kubernetes 1.31, but it can pad and compare strings.
 */
public record AddressRange(String first, String last) {
    /** An address or a range, without IPv4 inside IPv6. */
    static final String WELL_FORMED =
            "^(O([.]O){3}(/(3[0-2]|[12]?[0-9]))?|(G(:G){7}|(G(:G){0,6})?::(G(:G){0,6})?)(/(12[0-8]|1[01][0-9]|[1-9]?[0-9]))?)$"
                    .replace("O", "(25[0-5]|2[0-4][0-9]|1[0-9][0-9]|[1-9]?[0-9])")
                    .replace("G", "[0-9a-fA-F]{1,4}");

    static final Pattern WELL_FORMED_PATTERN = Pattern.compile(WELL_FORMED);

    private static final Pattern FORM = Pattern.compile(Form.CIDR.pattern().orElseThrow());

    public static Optional<AddressRange> parse(String text) {
        String cidr = text.contains("/") ? text : text + (text.contains(":") ? "/128" : "/32");
        if (!FORM.matches(cidr)) {
            return Optional.empty();
        }
        String[] parts = cidr.split("/", 2);
        byte[] address;
        try {
            address = InetAddress.getByName(parts[0]).getAddress(); // A literal, so nothing is looked up.
        } catch (UnknownHostException notAnAddress) {
            return Optional.empty();
        }
        int bits = Integer.parseInt(parts[1]);
        return bits > address.length * 8
                ? Optional.empty()
                : Optional.of(new AddressRange(key(address, bits, 0), key(address, bits, 0xff)));
    }

    public boolean contains(AddressRange other) {
        return first.compareTo(other.first) <= 0 && other.last.compareTo(last) <= 0;
    }

    private static String key(byte[] address, int bits, int hostBits) {
        boolean v4 = address.length == 4;
        var key = new StringBuilder(v4 ? "4" : "6");
        for (int i = 0; i < address.length; i++) {
            int hostMask = 0xff >> Math.max(0, Math.min(8, bits - 8 * i));
            key.append((v4 ? "%03d" : "%02x").formatted((address[i] & 0xff & ~hostMask) | (hostBits & hostMask)));
        }
        return key.toString();
    }
}
