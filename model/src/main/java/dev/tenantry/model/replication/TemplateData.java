package dev.tenantry.model.replication;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.tenantry.api.Json;
import dev.tenantry.api.Keys;
import dev.tenantry.api.NamespaceMetadata;
import dev.tenantry.api.TenantStatus;
import dev.tenantry.model.admission.Rules;
import dev.tenantry.model.tenant.ResolvedTenant;
import io.fabric8.kubernetes.api.model.HasMetadata;
import io.fabric8.kubernetes.api.model.ObjectMeta;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** What a template sees of the tenant and the namespace. Whatever changes by itself is left out. */
public final class TemplateData {
    private TemplateData() {}

    static Map<String, Object> of(Replication replication, Wanted wanted) {
        var data = new HashMap<String, Object>();
        wanted.tenant().ifPresent(tenant -> data.put("tenant", plain(view(tenant))));
        wanted.namespace().ifPresent(namespace -> {
            ObjectNode view = view(namespace);
            if (replication.home().isEmpty() && replication.identity().origin() == Identity.Origin.DEFAULT) {
                // The default replicator is powerful, and a tenant's text in its template would be a way to steer it.
                NamespaceMetadata governed =
                        wanted.tenant().orElseThrow().place(namespace).metadata();
                view.withObject("/metadata/annotations")
                        .properties()
                        .removeIf(annotation -> !Keys.reservedOnNamespaces(annotation.getKey())
                                && !governed.reserves(annotation.getKey()));
            }
            data.put("namespace", plain(view));
        });
        return data;
    }

    public static ObjectNode view(ResolvedTenant tenant) {
        ObjectNode view = view(tenant.stored());
        view.set("spec", Json.MAPPER.valueToTree(tenant.readableSpec().orElse(null)));
        view.putObject("status")
                .set(
                        "namespaces",
                        Json.MAPPER.valueToTree(
                                tenant.reported().map(TenantStatus::namespaces).orElse(List.of())));
        return view;
    }

    static Object plain(Object json) {
        return Json.MAPPER.convertValue(json, Object.class);
    }

    private static ObjectNode view(HasMetadata object) {
        ObjectMeta metadata = object.getMetadata();
        ObjectNode view = Json.MAPPER
                .createObjectNode()
                .put("apiVersion", object.getApiVersion())
                .put("kind", object.getKind());
        ObjectNode shown =
                view.putObject("metadata").put("name", metadata.getName()).put("uid", metadata.getUid());
        copy(metadata.getLabels(), shown.putObject("labels"));
        copy(metadata.getAnnotations(), shown.putObject("annotations"));
        return view;
    }

    private static void copy(Map<String, String> from, ObjectNode to) {
        from.forEach((key, value) -> {
            if (!Rules.isRule(key)
                    && !key.equals(Keys.REPLICATED_KINDS)
                    && !key.endsWith("/last-applied-configuration")) {
                to.put(key, value);
            }
        });
    }
}
