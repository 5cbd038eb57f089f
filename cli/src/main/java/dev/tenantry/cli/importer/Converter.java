package dev.tenantry.cli.importer;

import static java.util.Comparator.comparing;
import static java.util.stream.Collectors.toCollection;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.tenantry.api.Keys;
import dev.tenantry.inspect.manifest.BadInput;
import dev.tenantry.inspect.manifest.Manifest;
import dev.tenantry.inspect.manifest.Value;
import dev.tenantry.model.tenant.Bounds;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;

/** Converts all of Capsule's objects in an input. */
final class Converter {
    private static final List<String> APPLY_ORDER =
            List.of("OptionType", Capsule.TENANT, "TenantPolicy", Capsule.GLOBAL_RESOURCE, Capsule.RESOURCE);

    /** What Capsule's controller derives from its other objects. */
    private static final Set<String> DERIVED = Set.of("RuleStatus", "QuantityLedger");

    private final Set<Remark> findings = new LinkedHashSet<>();
    private final Map<String, Cursor> objects = new TreeMap<>();
    private final Map<String, ObjectNode> made = new TreeMap<>();

    private Converter() {}

    static Conversion convert(List<Manifest> input, boolean live) {
        var converter = new Converter();
        input.stream().filter(Capsule::defines).forEach(converter::admit);
        if (converter.objects.isEmpty()) {
            throw new BadInput((live ? "the cluster" : "the input") + " holds no objects of " + Capsule.GROUP);
        }
        return converter.convertAll(
                input.stream().filter(each -> !Capsule.defines(each)).toList(), live);
    }

    private void admit(Manifest manifest) {
        Cursor object = Cursor.of(manifest, findings::add);
        object.get("kind").required();
        object.get("metadata").get("name").required();
        Stream.of("apiVersion", "status").forEach(key -> object.get(key).skip());
        Cursor earlier = objects.putIfAbsent(Capsule.describe(manifest), object);
        if (earlier != null
                && !earlier.manifest()
                        .root()
                        .toJson(Set.of())
                        .equals(manifest.root().toJson(Set.of()))) {
            Manifest first = earlier.manifest();
            throw new BadInput(
                    manifest.source(),
                    manifest.root().line(),
                    Capsule.describe(manifest) + " is also given, differently, at "
                            + BadInput.place(first.source(), first.root().line()));
        }
    }

    private Conversion convertAll(List<Manifest> others, boolean live) {
        objects.values().stream()
                .filter(object -> !isConverted(object.manifest()))
                .forEach(Converter::leave);
        var surroundings = new Surroundings(configuration(), all(Capsule.OWNER), others, live);
        all(Capsule.TENANT)
                .forEach(tenant -> TenantConverter.convert(tenant, surroundings).forEach(each -> add(tenant, each)));
        for (String kind : List.of(Capsule.GLOBAL_RESOURCE, Capsule.RESOURCE)) {
            all(kind).forEach(each -> add(each, ReplicationConverter.convert(each, surroundings.configuration())));
        }
        for (Cursor owner : surroundings.tenantOwners()) {
            owner.get("metadata").skip();
            if (!owner.get("spec").get("name").isTaken()) {
                owner.drop("no Tenant in the input matches it");
            }
        }
        objects.values().forEach(Cursor::reportUnread);
        if (!all(Capsule.TENANT).isEmpty()) {
            note("a Namespace that an admin or a GitOps tool makes no longer joins a tenant by " + Capsule.TENANT_LABEL
                    + "; add the label " + Keys.TENANT + " to those manifests");
        }
        if (!live) {
            mentionOthers(others);
        }
        Stream<ObjectNode> optionTypes = Stream.of(ExtraOption.values())
                .filter(extra -> made.values().stream()
                        .anyMatch(each -> each.at("/spec/options").has(extra.option())))
                .map(ExtraOption::manifest);
        return new Conversion(
                Stream.concat(optionTypes, made.values().stream())
                        .sorted(comparing(
                                each -> APPLY_ORDER.indexOf(each.path("kind").asText())))
                        .toList(),
                findings.stream()
                        .sorted(comparing(Remark::severity)
                                .thenComparing(Remark::source)
                                .thenComparingInt(Remark::line))
                        .toList());
    }

    /** Capsule reads one, which is "default" unless a flag of its controller names another. */
    private Configuration configuration() {
        List<Cursor> all = all(Capsule.CONFIGURATION).stream()
                .sorted(comparing(each -> !each.manifest().name().equals("default")))
                .toList();
        if (all.isEmpty()) {
            note(
                    "there is no CapsuleConfiguration, so Capsule's defaults are assumed: no forced prefix, no protected names");
            return Configuration.defaults();
        }
        all.stream()
                .skip(1)
                .forEach(each -> each.lose("only " + Capsule.describe(all.get(0).manifest()) + " is read"));
        all.get(0).get("metadata").skip();
        return Configuration.read(all.get(0).get("spec"));
    }

    private void add(Cursor from, ObjectNode manifest) {
        String name = Capsule.describe(new Manifest("", Value.of(manifest)));
        if (made.putIfAbsent(name, manifest) != null) {
            throw from.get("metadata")
                    .get("name")
                    .invalid("is taken by the " + name + " that the import makes; rename it");
        }
        Bounds.faults(manifest)
                .forEach(fault -> from.report(
                        Remark.Severity.lost, "edit the new " + name + ", or it will be refused: " + fault));
    }

    private static boolean isConverted(Manifest manifest) {
        return Capsule.CONVERTED.contains(manifest.kind())
                && (manifest.apiVersion().endsWith("/v1beta2")
                        || (manifest.apiVersion().endsWith("/v1beta1")
                                && manifest.kind().equals(Capsule.TENANT)));
    }

    private static void leave(Cursor object) {
        Manifest manifest = object.manifest();
        if (Capsule.CONVERTED.contains(manifest.kind())) {
            object.lose(manifest.apiVersion() + " is not read; export the object as v1beta2");
        } else if (DERIVED.contains(manifest.kind())
                || Capsule.ownerOf(manifest).isPresent()) {
            object.skip();
        } else if (manifest.kind().contains("ProxySetting")) {
            object.drop("Tenantry has no proxy");
        } else {
            object.lose("Tenantry has no such kind");
        }
    }

    private void mentionOthers(List<Manifest> others) {
        Set<String> kinds = others.stream()
                .map(each -> each.kind().isEmpty()
                        ? "no kind at "
                                + BadInput.place(each.source(), each.root().line())
                        : each.kind())
                .collect(toCollection(TreeSet::new));
        if (!kinds.isEmpty()) {
            note("not Capsule's, and so not in the output: " + String.join(", ", kinds));
        }
    }

    private void note(String message) {
        findings.add(new Remark(Remark.Severity.note, "", 0, "", "", message));
    }

    private List<Cursor> all(String kind) {
        return objects.values().stream()
                .filter(each -> each.manifest().kind().equals(kind) && isConverted(each.manifest()))
                .toList();
    }
}
