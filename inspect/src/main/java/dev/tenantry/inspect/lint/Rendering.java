package dev.tenantry.inspect.lint;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.tenantry.api.Json;
import dev.tenantry.api.TenantNamespace;
import dev.tenantry.common.Installation;
import dev.tenantry.model.definitions.Definitions;
import dev.tenantry.model.namespace.NamespaceMarks;
import dev.tenantry.model.namespace.NamespacePlan;
import dev.tenantry.model.tenant.ResolvedTenant;
import io.fabric8.kubernetes.api.model.HasMetadata;
import io.fabric8.kubernetes.api.model.Namespace;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** What Tenants would get. Each part is a manifest. */
public record Rendering(Definitions all, Installation installation) {
    /** The Tenant as it takes effect, and then each declared namespace with what the operator puts there. */
    public List<ObjectNode> of(ResolvedTenant tenant) {
        ObjectNode resolved = Json.MAPPER.valueToTree(tenant.stored());
        resolved.withObjectProperty("metadata").remove("uid");
        resolved.set("spec", Json.MAPPER.valueToTree(tenant.spec()));
        dropEmpty(resolved.path("spec"));
        return Stream.concat(
                        Stream.of(resolved),
                        tenant.spec().namespaces().stream()
                                .flatMap(declared -> objectsOf(tenant.place(declared.name(), Map.of())))
                                .<ObjectNode>map(Json.MAPPER::valueToTree))
                .toList();
    }

    private Stream<HasMetadata> objectsOf(TenantNamespace place) {
        NamespacePlan plan = all.plan(place, Optional.empty(), installation);
        Namespace namespace = NamespaceMarks.applied(NamespaceMarks.blank(place.name()), plan.metadata());
        return Stream.concat(Stream.of(namespace), plan.objects());
    }

    /** The records give an absent list or map as an empty one. Where an empty one means something, it stays. */
    private static void dropEmpty(JsonNode node) {
        if (node instanceof ObjectNode object) {
            object.properties().removeIf(field -> {
                if (field.getKey().equals("data")) {
                    return false;
                }
                dropEmpty(field.getValue());
                return field.getValue().isContainerNode()
                        && field.getValue().isEmpty()
                        && !field.getKey().matches("selfService|subTenants|clusterRoles|(namespace|pod)Selector");
            });
        } else {
            node.forEach(Rendering::dropEmpty);
        }
    }
}
