package dev.tenantry.inspect.manifest;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringWriter;
import java.nio.charset.CharacterCodingException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.snakeyaml.engine.v2.api.YamlUnicodeReader;

/** Finds the objects in files, folders and standard input. */
public final class ManifestFiles {
    public static final String UNRENDERED =
            "this looks like an unrendered Helm template; give what `helm template` prints";

    private final BiConsumer<String, BadInput> unreadable;
    private final InputLimits limits = new InputLimits();
    private final List<Manifest> found = new ArrayList<>();

    private ManifestFiles(BiConsumer<String, BadInput> unreadable) {
        this.unreadable = unreadable;
    }

    /** {@code -} stands for standard input. */
    public static List<Manifest> read(List<Path> paths, InputStream standardInput) {
        return read(paths, standardInput, (source, cause) -> {
            throw cause;
        });
    }

    /** For text that someone has typed. */
    public static List<Manifest> read(String text) {
        return read(List.of(Path.of("-")), new ByteArrayInputStream(text.getBytes(UTF_8)));
    }

    /** Goes on after a file that is not YAML, though not after one that is missing or that passes a limit. */
    public static List<Manifest> read(
            List<Path> paths, InputStream standardInput, BiConsumer<String, BadInput> unreadable) {
        var files = new ManifestFiles(unreadable);
        for (Path path : paths) {
            try {
                if (path.toString().equals("-")) {
                    files.read("stdin", standardInput);
                } else {
                    files.read(path);
                }
            } catch (NoSuchFileException e) {
                throw new BadInput(e.getFile() + ": no such file or folder");
            } catch (AccessDeniedException e) {
                throw new BadInput(e.getFile() + ": permission denied");
            } catch (IOException e) {
                throw new BadInput(path + ": " + e.getMessage());
            }
        }
        return files.found;
    }

    private void read(Path path) throws IOException {
        if (!Files.isDirectory(path)) {
            try (InputStream in = Files.newInputStream(path)) {
                read(path.toString(), in);
            }
            return;
        }
        try (Stream<Path> entries = Files.list(path)) {
            for (Path entry : entries.filter(ManifestFiles::isWanted).sorted().toList()) {
                read(entry);
            }
        }
    }

    private static boolean isWanted(Path entry) {
        String name = String.valueOf(entry.getFileName());
        return !name.startsWith(".")
                && (Files.isDirectory(entry, LinkOption.NOFOLLOW_LINKS)
                        || (Files.isRegularFile(entry) && name.matches("(?i).*[.](yaml|yml|json)")));
    }

    private void read(String source, InputStream in) throws IOException {
        var text = new StringWriter();
        try {
            new YamlUnicodeReader(new ByteArrayInputStream(limits.read(source, in))).transferTo(text);
            DocumentReader.read(source, text.toString(), limits).forEach(document -> add(source, document));
        } catch (CharacterCodingException e) {
            unreadable.accept(source, new BadInput(source, 0, "this is not UTF-8 text; save it as UTF-8"));
        } catch (BadInput e) {
            if (limits.areExceeded()) {
                throw e;
            }
            unreadable.accept(source, e);
        }
    }

    private void add(String source, Value document) {
        var manifest = new Manifest(source, document);
        if (document instanceof Value.Sequence objects) {
            objects.items().forEach(item -> add(source, item));
        } else if (manifest.kind().endsWith("List") && document.get("items") instanceof Value.Sequence objects) {
            objects.items().forEach(item -> add(source, item));
        } else if (!document.isAbsent()) {
            found.add(manifest);
        }
    }
}
