package dev.tenantry.cli;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;

/**
 * The archive of classes that halves the start of {@code tenantry run}. It fits only one Java and one jar, so it is made
 * on the user's machine: from the classes that a run has loaded, which the launcher has Java list while it lacks one.
 */
final class ClassArchive {
    private static final String DUMP = """
            nice "$0" -XX:+UseSerialGC --enable-native-access=ALL-UNNAMED -Xshare:dump -XX:SharedClassListFile="$1.classes" \\
              -XX:SharedArchiveFile="$1.part" -cp "$2" && mv -f "$1.part" "$1" && rm "$1.classes"
            """;

    private ClassArchive() {}

    /** Its name is the archive's, with this process's number. */
    static Optional<Path> classList() {
        return Optional.ofNullable(System.getProperty("tenantry.classes")).map(Path::of);
    }

    /** In the background, and only once. If that fails, later runs are only slower. */
    static void makeIfMissing() {
        classList().ifPresent(ClassArchive::make);
    }

    private static void make(Path list) {
        String archive = list.toString().replaceFirst("[.][0-9]+$", "");
        try {
            deleteOthers(Path.of(archive));
            // It fails if another run has begun.
            Files.move(list, Path.of(archive + ".classes"));
            String java =
                    Path.of(System.getProperty("java.home"), "bin", "java").toString();
            new ProcessBuilder(
                            "sh",
                            "-c",
                            "trap '' HUP INT; " + DUMP,
                            java,
                            archive,
                            System.getProperty("java.class.path"))
                    .redirectErrorStream(true)
                    .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                    .start();
        } catch (IOException e) {
            // The command's own result matters more.
        }
    }

    private static void deleteOthers(Path archive) throws IOException {
        try (DirectoryStream<Path> files =
                Files.newDirectoryStream(requireNonNull(archive.getParent()), "run-*.jsa*")) {
            for (Path file : files) {
                if (!file.toString().startsWith(archive.toString())) {
                    Files.deleteIfExists(file);
                }
            }
        }
    }
}
