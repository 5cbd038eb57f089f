package dev.tenantry.model.network;

import dev.tenantry.api.Json;
import dev.tenantry.model.admission.Cel;
import io.fabric8.kubernetes.api.model.Container;
import io.fabric8.kubernetes.api.model.PodSpec;
import io.fabric8.kubernetes.api.model.apps.DaemonSet;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** An entry of {@code plugins.yaml}, which explains the fields. */
public record Plugin(
        String name,
        List<String> containers,
        @Nullable String image,
        List<String> configMaps,
        @Nullable String controller,
        @Nullable PerNode perNode,
        List<Switch> switches,
        @Nullable String remedy,
        @Nullable Switch matchesNodes,
        boolean never) {
    static final List<Plugin> ALL =
            List.of(Json.MAPPER.convertValue(Cel.parse(Plugin.class, "plugins.yaml"), Plugin[].class));

    public record PerNode(String prefix, String group, String resource) {}

    record Switch(
            @Nullable String flag,
            @Nullable String env,
            @Nullable String key,
            boolean tag,
            @Nullable String disabledBy,
            @Nullable String enabledBy,
            @Nullable String hiddenBy) {
        static boolean matches(@Nullable String pattern, String value) {
            return pattern != null && value.strip().matches("(?is)" + pattern);
        }
    }

    Optional<Container> agentIn(DaemonSet daemonSet) {
        PodSpec pod = daemonSet.getSpec().getTemplate().getSpec();
        return pod.getContainers().stream()
                .filter(container -> Boolean.TRUE.equals(pod.getHostNetwork()) && isAgent(container))
                .findFirst();
    }

    private boolean isAgent(Container container) {
        return containers.contains(container.getName())
                || (image != null && container.getImage().matches("(.*[/-])?(" + image + ")(:[^/@]+)?(@.+)?"));
    }
}
