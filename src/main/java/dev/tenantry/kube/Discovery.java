package dev.tenantry.kube;

import io.fabric8.kubernetes.api.model.GroupVersionForDiscovery;
import io.fabric8.kubernetes.client.KubernetesClient;
import java.util.Optional;
import java.util.stream.Stream;

/** Asks which resources the API server serves, one group at a time, so that a broken group harms no other. */
public final class Discovery {
    private final KubernetesClient client;

    public Discovery(KubernetesClient client) {
        this.client = client;
    }

    /** In the most preferred version that has it. */
    public Optional<ResourceType> byPlural(String group, String plural) {
        Stream<String> versions = group.isEmpty()
                ? Stream.of("v1")
                : Stream.ofNullable(client.getApiGroup(group))
                        .flatMap(served -> served.getVersions().stream())
                        .map(GroupVersionForDiscovery::getGroupVersion);
        return versions.flatMap(this::served)
                .filter(type -> type.plural().equals(plural))
                .findFirst();
    }

    private Stream<ResourceType> served(String apiVersion) {
        return Stream.ofNullable(client.getApiResources(apiVersion))
                .flatMap(list -> list.getResources().stream())
                .filter(resource -> !resource.getName().contains("/"))
                .map(resource ->
                        new ResourceType(apiVersion, resource.getKind(), resource.getName(), resource.getNamespaced()));
    }
}
