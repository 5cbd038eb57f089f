package dev.tenantry.model.tenant;

import dev.tenantry.api.Keys;
import dev.tenantry.api.NamespaceMetadata;
import dev.tenantry.api.Patterns;
import dev.tenantry.api.PodSecurity;
import dev.tenantry.api.TenantNamespace;
import dev.tenantry.model.admission.Metadata;
import dev.tenantry.model.admission.Rules;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** Plans the labels and annotations that a Tenant gives its namespace, with the rules that guard them. */
public final class MetadataPlanner {
    public static final String NODE_SELECTOR = Rules.PREFIX + "node-selector";
    public static final String OWNERS = Rules.PREFIX + "owners";
    public static final String POD_SECURITY = "pod-security.kubernetes.io/";
    private static final List<String> LEVELS = List.of("privileged", "baseline", "restricted");

    private MetadataPlanner() {}

    public static Metadata plan(TenantNamespace namespace) {
        NamespaceMetadata wanted = namespace.metadata();
        var labels = new TreeMap<>(wanted.labels());
        var annotations = new TreeMap<>(wanted.annotations());

        labels.put(Keys.TENANT, namespace.tenant().name());
        if (namespace.environment() != null) {
            labels.put(Keys.ENVIRONMENT, namespace.environment());
        }
        podSecurity(namespace.podSecurity())
                .forEach((key, value) -> labels.merge(key, value, MetadataPlanner::stricter));
        if (namespace.spec().cordoned()) {
            labels.put(Rules.CORDONED, "true");
        }
        if (namespace.spec().declared(namespace.name()).isPresent()) {
            annotations.put(Rules.PREFIX + "declared", "true");
        }

        Rules.putLines(
                annotations,
                OWNERS,
                namespace.spec().owners().stream()
                        .map(Subjects::of)
                        .map(Subjects::identity)
                        .toList());
        Rules.putLines(annotations, Rules.PREFIX + "forbidden-keys", wanted.forbiddenKeys());
        Rules.putLines(
                annotations,
                Rules.PREFIX + "forbidden-patterns",
                wanted.forbiddenKeyPatterns().stream().map(Patterns::whole).toList());

        List<String> nodeSelector = namespace.nodeSelector().entrySet().stream()
                .map(label -> label.getKey() + "=" + label.getValue())
                .toList();
        // The label selects the policies and webhooks that read the annotation.
        Map.of(
                        NODE_SELECTOR,
                        nodeSelector,
                        Tolerations.ANNOTATION,
                        namespace.tolerations().stream().map(Tolerations::line).toList(),
                        ObjectKeysRule.ANNOTATION,
                        ObjectKeysRule.of(namespace).stream()
                                .map(ObjectKeysRule::line)
                                .toList())
                .forEach((key, lines) -> {
                    Rules.putLines(annotations, key, lines);
                    if (!lines.isEmpty()) {
                        labels.put(key, "true");
                    }
                });
        Optional.ofNullable(namespace.spec().parent())
                .ifPresent(parent -> annotations.put(
                        Department.MARK,
                        Department.mark(parent, namespace.spec().className())));
        return new Metadata(labels, annotations);
    }

    /** A level that the spec gives as a plain label must not be loosened by the default of {@code podSecurity}. */
    private static String stricter(String label, String setting) {
        return LEVELS.indexOf(label) > LEVELS.indexOf(setting) ? label : setting;
    }

    private static Map<String, String> podSecurity(PodSecurity levels) {
        var labels = new TreeMap<String, String>();
        BiConsumer<String, PodSecurity.@Nullable Level> set = (mode, level) -> {
            if (level != null && level != PodSecurity.Level.Unmanaged) {
                labels.put(POD_SECURITY + mode, level.name());
                if (levels.version() != null) {
                    labels.put(POD_SECURITY + mode + "-version", levels.version());
                }
            }
        };
        set.accept("enforce", levels.enforce());
        set.accept("warn", levels.warn());
        set.accept("audit", levels.audit());
        return labels;
    }
}
