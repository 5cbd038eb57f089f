package dev.tenantry.inspect.verify;

import io.netty.util.NetUtil;
import java.math.BigInteger;

/** IP addresses as text, of either family. No name is ever looked up. */
final class Addresses {
    private Addresses() {}

    /** {@code range} is a CIDR range or one address. Anything else holds no address. */
    static boolean within(String address, String range) {
        String[] parts = range.split("/", 2);
        byte[] wanted = NetUtil.createByteArrayFromIpAddressString(address);
        byte[] base = NetUtil.createByteArrayFromIpAddressString(parts[0]);
        if (wanted == null
                || base == null
                || wanted.length != base.length
                || (parts.length > 1 && !parts[1].matches("\\d{1,3}"))) {
            return false;
        }
        int hostBits = parts.length > 1 ? base.length * Byte.SIZE - Integer.parseInt(parts[1]) : 0;
        return new BigInteger(1, wanted).xor(new BigInteger(1, base)).bitLength() <= hostBits;
    }
}
