package dev.tenantry.cli;

import dev.tenantry.inspect.lint.OwnManifests;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Option;

/** The flag for manifests. */
final class FileFlags {
    @Option(
            names = {"-f", "--filename"},
            paramLabel = "PATH",
            arity = "1..*",
            required = true,
            description = "A file, a folder with all below it, or - for standard input. Repeatable.")
    private List<Path> paths = new ArrayList<>();

    OwnManifests read() {
        return OwnManifests.read(paths, System.in);
    }
}
