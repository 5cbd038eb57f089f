package dev.tenantry.inspect.manifest;

import java.io.IOException;
import java.io.InputStream;

/** What all the files of one command may cost together. */
final class InputLimits {
    static final int MAX_MIB = 16;
    private static final int MAX_VALUES = 2_000_000;
    private static final int MAX_REPEATED_MIB = 4;

    /** What a value takes at the least when it is written out. */
    private static final int OVERHEAD = 8;

    private int bytes;
    private int values;
    private long repeated;

    /** Reads no further than the limit, so that an endless stream is refused too. */
    byte[] read(String source, InputStream in) throws IOException {
        byte[] content = in.readNBytes((MAX_MIB << 20) - bytes + 1);
        bytes += content.length;
        if (bytes > MAX_MIB << 20) {
            throw new BadInput(source, 0, "the input is larger than " + MAX_MIB + " MiB");
        }
        return content;
    }

    boolean areExceeded() {
        return bytes > MAX_MIB << 20 || values > MAX_VALUES || repeated > MAX_REPEATED_MIB << 20;
    }

    void value(String source, int line) {
        if (++values > MAX_VALUES) {
            throw new BadInput(source, line, "the input has more than " + MAX_VALUES + " keys and values");
        }
    }

    void repeat(String source, int line, String text) {
        repeated += text.length() + OVERHEAD;
        if (repeated > MAX_REPEATED_MIB << 20) {
            throw new BadInput(source, line, "aliases expand to more than " + MAX_REPEATED_MIB + " MiB");
        }
    }
}
