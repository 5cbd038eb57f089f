package dev.tenantry.testing;

import java.io.IOException;
import java.nio.file.Path;

public final class Archives {
    private Archives() {}

    public static void unpack(Path archive, Path into) throws IOException, InterruptedException {
        if (new ProcessBuilder("tar", "-xf", archive.toString(), "-C", into.toString())
                        .inheritIO()
                        .start()
                        .waitFor()
                != 0) {
            throw new IOException("tar cannot unpack " + archive);
        }
    }
}
