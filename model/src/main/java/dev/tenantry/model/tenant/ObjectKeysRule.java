package dev.tenantry.model.tenant;

import dev.tenantry.api.ObjectMetadata;
import dev.tenantry.api.Patterns;
import dev.tenantry.api.TenantNamespace;
import dev.tenantry.api.TenantSpec;
import dev.tenantry.model.admission.Rules;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** One line of what {@code objectMetadata} compiles to on a Namespace: {@code resource.group part key value}. */
public record ObjectKeysRule(String resource, Part part, String key, String value) {
    public static final String ANNOTATION = Rules.PREFIX + "object-metadata";

    /** People leave out the groups of these, as kubectl lets them. */
    private static final Map<String, String> USUAL_GROUPS = Map.of(
            "deployments",
            "apps",
            "statefulsets",
            "apps",
            "daemonsets",
            "apps",
            "replicasets",
            "apps",
            "jobs",
            "batch",
            "cronjobs",
            "batch",
            "ingresses",
            "networking.k8s.io",
            "networkpolicies",
            "networking.k8s.io",
            "roles",
            Subjects.RBAC,
            "rolebindings",
            Subjects.RBAC);

    /** The first two are named as in an object's metadata. A forbidden key is in the value, as an expression. */
    public enum Part {
        labels,
        annotations,
        forbidden
    }

    /** Where entries set the same key, the later one wins. */
    public static List<ObjectKeysRule> of(TenantNamespace namespace) {
        var rules = new LinkedHashMap<List<Object>, ObjectKeysRule>();
        Consumer<ObjectKeysRule> add = rule ->
                rules.put(List.of(rule.resource, rule.part, rule.part == Part.forbidden ? rule.value : rule.key), rule);
        for (ObjectMetadata entry : namespace.spec().objectMetadata()) {
            entry.resources().stream().map(ObjectKeysRule::qualified).forEach(resource -> {
                namespace
                        .placeholders()
                        .fill(entry.labels())
                        .forEach((key, value) -> add.accept(new ObjectKeysRule(resource, Part.labels, key, value)));
                namespace
                        .placeholders()
                        .fill(entry.annotations())
                        .forEach(
                                (key, value) -> add.accept(new ObjectKeysRule(resource, Part.annotations, key, value)));
                Stream.concat(
                                entry.forbiddenKeys().stream().map(key -> key.replace(".", "[.]")),
                                entry.forbiddenKeyPatterns().stream())
                        .map(Patterns::whole)
                        .reduce((one, other) -> one + "|" + other)
                        .ifPresent(any -> add.accept(new ObjectKeysRule(resource, Part.forbidden, "-", any)));
            });
        }
        return List.copyOf(rules.values());
    }

    public static List<ObjectKeysRule> read(Map<String, String> annotations) {
        return Rules.lines(annotations, ANNOTATION).stream()
                .map(line -> line.split(" ", 4))
                .map(words -> new ObjectKeysRule(words[0], Part.valueOf(words[1]), words[2], Rules.unescape(words[3])))
                .toList();
    }

    /** The resources that get something added, each with a dot before its group. */
    public static Stream<String> filledBy(TenantSpec spec) {
        return spec.objectMetadata().stream()
                .filter(entry ->
                        !entry.labels().isEmpty() || !entry.annotations().isEmpty())
                .flatMap(entry -> entry.resources().stream())
                .map(ObjectKeysRule::qualified);
    }

    /** An expression has no line break, and the guard uses it as it stands. */
    String line() {
        return resource + " " + part + " " + key + " " + (part == Part.forbidden ? value : Rules.escape(value));
    }

    private static String qualified(String resource) {
        return resource.contains(".") ? resource : resource + "." + USUAL_GROUPS.getOrDefault(resource, "");
    }
}
