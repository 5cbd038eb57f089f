package dev.tenantry.cli.importer;

import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.re2j.Pattern;
import dev.tenantry.inspect.manifest.BadInput;
import dev.tenantry.inspect.manifest.Manifest;
import dev.tenantry.inspect.manifest.ManifestFiles;
import dev.tenantry.inspect.manifest.Value;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;

/** Tenantry's manifests, in an order in which they can be applied, and all that did not come over as it was. */
public record Conversion(List<ObjectNode> manifests, List<Remark> findings) {
    private static final Pattern HELM_ACTION =
            Pattern.compile("\\{\\{(-? *(include|tpl|template) |[^{}]*[.](Values|Release|Chart|Capabilities)\\b)");
    /** Throws {@link BadInput} if a file cannot be read, or none holds an object of Capsule's. */
    public static Conversion ofFiles(List<Path> paths, InputStream standardInput) {
        List<Manifest> input = ManifestFiles.read(paths, standardInput);
        for (Manifest manifest : input) {
            if (Capsule.defines(manifest)) {
                refuseHelmActions(manifest.source(), manifest.root());
            } else if (Capsule.CONVERTED.contains(manifest.kind())
                    && manifest.apiVersion().isEmpty()) {
                throw new BadInput(
                        manifest.source(), manifest.root().line(), "this " + manifest.kind() + " has no apiVersion");
            }
        }
        return Converter.convert(input, false);
    }

    public long count(Remark.Severity severity) {
        return findings.stream()
                .filter(finding -> finding.severity() == severity)
                .count();
    }

    /** Inside quotes an action is valid YAML. Generators and what they make may hold any template. */
    private static void refuseHelmActions(String source, Value value) {
        if (value.asText().contains("{{") && HELM_ACTION.matcher(value.asText()).find()) {
            throw new BadInput(source, value.line(), ManifestFiles.UNRENDERED);
        }
        Value generators = value.get("generators");
        value.children().stream()
                .filter(child -> !child.equals(generators))
                .forEach(child -> refuseHelmActions(source, child));
    }
}
