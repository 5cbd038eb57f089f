package dev.tenantry.sandbox;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.stream.Stream;

/** Files and folders that only their owner can read. */
public final class PrivateFiles {
    private PrivateFiles() {}

    static Path createDirectory(Path folder) {
        try {
            return Files.createDirectories(
                    folder, PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rwx------")));
        } catch (IOException e) {
            throw new SandboxException("could not create the folder " + folder, e);
        }
    }

    /** A reader sees the whole text or none of it. */
    public static Path write(Path file, String text) {
        try {
            Path draft = Files.createTempFile(file.getParent(), ".draft", null);
            return Files.move(Files.writeString(draft, text), file, StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException e) {
            throw new SandboxException("could not write " + file, e);
        }
    }

    /** Tolerates bytes that are not UTF-8, as programs print what they like. */
    public static String read(Path file) {
        try {
            return new String(Files.readAllBytes(file), UTF_8);
        } catch (IOException e) {
            throw new SandboxException("could not read " + file, e);
        }
    }

    static List<Path> list(Path folder) {
        try (Stream<Path> entries = Files.list(folder)) {
            return entries.toList();
        } catch (IOException e) {
            throw new SandboxException("could not list " + folder, e);
        }
    }

    /** Deletes a file or a whole tree if it exists. Links are not followed. */
    public static void delete(Path path) {
        if (Files.isDirectory(path, LinkOption.NOFOLLOW_LINKS)) {
            list(path).forEach(PrivateFiles::delete);
        }
        try {
            Files.deleteIfExists(path);
        } catch (IOException e) {
            throw new SandboxException("could not delete " + path, e);
        }
    }
}
