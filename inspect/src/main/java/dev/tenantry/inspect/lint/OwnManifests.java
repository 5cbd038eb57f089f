package dev.tenantry.inspect.lint;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.tenantry.api.Json;
import dev.tenantry.api.Keys;
import dev.tenantry.api.OwnKinds;
import dev.tenantry.api.TenantryResource;
import dev.tenantry.inspect.manifest.BadInput;
import dev.tenantry.inspect.manifest.Manifest;
import dev.tenantry.inspect.manifest.ManifestFiles;
import io.fabric8.kubernetes.api.model.Namespaced;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The objects of Tenantry's kinds in some files, as the API server would store them. */
public final class OwnManifests {
    private static final String API_VERSION = Keys.GROUP + "/" + Keys.VERSION;
    private static final List<String> KINDS =
            OwnKinds.ALL.stream().map(Class::getSimpleName).toList();

    private final List<LintFinding> findings = new ArrayList<>();
    private final Map<String, Manifest> byName = new HashMap<>();
    private final List<Entry> entries = new ArrayList<>();
    private final List<Manifest> foreign = new ArrayList<>();
    private final List<Manifest> refused = new ArrayList<>();

    public record Entry(Manifest manifest, TenantryResource<?, ?> object) {}

    private OwnManifests() {}

    /** Throws {@link BadInput} if a file is missing or passes a limit, or if there is no object at all. */
    public static OwnManifests read(List<Path> paths, InputStream standardInput) {
        var read = new OwnManifests();
        List<Manifest> all = ManifestFiles.read(
                paths,
                standardInput,
                (source, cause) -> read.findings.add(
                        new LintFinding(source, cause.line(), LintFinding.Severity.error, "", cause.problem())));
        if (all.isEmpty() && read.findings.isEmpty()) {
            throw new BadInput("there are no manifests in "
                    + paths.stream()
                            .map(path -> path.toString().equals("-") ? "standard input" : path.toString())
                            .collect(joining(", ")));
        }
        all.forEach(read::add);
        return read;
    }

    /** For text that someone has typed. */
    public static OwnManifests read(String text) {
        return read(List.of(Path.of("-")), new ByteArrayInputStream(text.getBytes(UTF_8)));
    }

    /** Those that pass their schema. */
    public List<Entry> entries() {
        return entries;
    }

    public List<TenantryResource<?, ?>> objects() {
        return entries.stream().<TenantryResource<?, ?>>map(Entry::object).toList();
    }

    /** Those of other kinds. */
    public List<Manifest> foreign() {
        return foreign;
    }

    /** Those of the schemas alone. */
    public List<LintFinding> findings() {
        return findings;
    }

    /** Those that do not pass their schema. What refers to them is not at fault. */
    List<Manifest> refused() {
        return refused;
    }

    private void add(Manifest manifest) {
        Optional<Class<? extends TenantryResource<?, ?>>> kind = OwnKinds.named(manifest.kind());
        if (manifest.apiVersion().equals(API_VERSION) && kind.isPresent()) {
            check(manifest, kind.get());
        } else if (manifest.apiVersion().equals(API_VERSION)) {
            refuse(
                    manifest,
                    "kind: must be one of " + String.join(", ", KINDS) + NearName.hint(manifest.kind(), KINDS));
        } else if (isMeantToBeOwn(manifest)) {
            refuse(manifest, "apiVersion: must be " + API_VERSION);
        } else {
            foreign.add(manifest);
        }
    }

    private static boolean isMeantToBeOwn(Manifest manifest) {
        String group = manifest.apiVersion().split("/", 2)[0];
        return NearName.of(group, List.of(Keys.GROUP)).isPresent()
                || (KINDS.contains(manifest.kind()) && !group.contains("."));
    }

    private void check(Manifest manifest, Class<? extends TenantryResource<?, ?>> kind) {
        String namespace = Namespaced.class.isAssignableFrom(kind) ? manifest.namespace() : "";
        Manifest first = byName.putIfAbsent(manifest.kind() + "/" + namespace + "/" + manifest.name(), manifest);
        if (first != null && !manifest.name().isEmpty()) {
            refuse(
                    manifest,
                    "metadata.name: is also defined at "
                            + BadInput.place(first.source(), first.root().line()));
            return;
        }
        var check = new SchemaCheck(manifest);
        if (!check.findings().isEmpty()) {
            findings.addAll(check.findings());
            refused.add(manifest);
            return;
        }
        ObjectNode stored = ((ObjectNode) check.stored()).without("status");
        // The rest is the API server's to set. A department tells its sub-tenants by their UIDs.
        stored.withObjectProperty("metadata")
                .retain("name", "labels", "annotations")
                .put("uid", "")
                .put("namespace", namespace.isEmpty() ? null : namespace);
        TenantryResource<?, ?> object = Json.MAPPER.convertValue(stored, kind);
        object.specProblem()
                .ifPresentOrElse(problem -> refuse(manifest, problem), () -> entries.add(new Entry(manifest, object)));
    }

    private void refuse(Manifest manifest, String message) {
        findings.add(
                LintFinding.in(manifest, FieldLines.of(manifest.root(), message), LintFinding.Severity.error, message));
        refused.add(manifest);
    }
}
