package dev.tenantry.image;

import com.fasterxml.jackson.databind.JsonNode;
import dev.tenantry.api.Json;
import dev.tenantry.testing.Archives;
import dev.tenantry.testing.Corpus;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** An image's files in a folder, and its entry point as it can be run from there. */
public record UnpackedImage(Path root, JsonNode config) {
    public static UnpackedImage of(Path tar, Path dir) throws Exception {
        Path root = Files.createDirectories(dir.resolve("root")).toAbsolutePath();
        Archives.unpack(tar, dir);
        JsonNode manifest =
                Json.MAPPER.readTree(dir.resolve("manifest.json").toFile()).get(0);
        for (JsonNode layer : manifest.path("Layers")) {
            Archives.unpack(dir.resolve(layer.asText()), root);
        }
        return new UnpackedImage(
                root,
                Json.MAPPER
                        .readTree(dir.resolve(manifest.path("Config").asText()).toFile())
                        .path("config"));
    }

    /** The image's own, or this process's if it has no base. */
    public Path java() {
        return config.path("Env")
                .valueStream()
                .map(JsonNode::asText)
                .filter(variable -> variable.startsWith("PATH="))
                .flatMap(path -> Stream.of(path.substring("PATH=".length()).split(":")))
                .map(folder -> Path.of(root + folder, "java"))
                .filter(file -> Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS))
                .findFirst()
                .orElse(Path.of(System.getProperty("java.home"), "bin", "java"));
    }

    /** What follows {@code java}, up to and with the main class. */
    public List<String> arguments() {
        return config.path("Entrypoint")
                .valueStream()
                .skip(1)
                .map(JsonNode::asText)
                .flatMap(word -> word.startsWith("@")
                        ? Corpus.read(root.resolve(word.substring(2))).lines()
                        : Stream.of(word))
                .map(word -> word.replace("/app/", root + "/app/"))
                .toList();
    }

    /** With more flags for Java, and as if under the chart's memory limit. */
    public List<String> command(List<String> flags) {
        return Stream.of(List.of(java().toString(), "-XX:MaxRAM=512m"), flags, arguments())
                .flatMap(List::stream)
                .toList();
    }
}
