package dev.tenantry.cli;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.tenantry.api.Json;
import dev.tenantry.api.Keys;
import dev.tenantry.common.Installation;
import dev.tenantry.common.ObjectKey;
import dev.tenantry.common.PatchOp;
import dev.tenantry.common.ResourceType;
import dev.tenantry.model.admission.Rules;
import dev.tenantry.runtime.client.Discovery;
import io.fabric8.kubernetes.api.model.GenericKubernetesResource;
import io.fabric8.kubernetes.api.model.HasMetadata;
import io.fabric8.kubernetes.api.model.rbac.ClusterRole;
import io.fabric8.kubernetes.client.KubernetesClient;
import io.fabric8.kubernetes.client.dsl.base.PatchContext;
import io.fabric8.kubernetes.client.dsl.base.PatchType;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Consumer;

/** Removes what an uninstall leaves that would get in the way. It deletes nothing of a tenant's. */
public record Cleanup(KubernetesClient client, boolean dryRun, Consumer<String> report) {
    private static final List<String> FINALIZED = List.of(
            "tenants", "tenantclasses", "tenantresources", "globaltenantresources", "registrytargets", "guardrails");
    private static final List<String> ADMISSION = List.of(
            "validatingadmissionpolicybindings",
            "validatingadmissionpolicies",
            "mutatingwebhookconfigurations",
            "validatingwebhookconfigurations");

    public boolean isStillInstalled() {
        return client.resources(ClusterRole.class).withName(Installation.ANCHOR).get() != null;
    }

    /** Admission goes first: without compiled rules, a policy that is left would refuse every Pod. */
    public void run() {
        ADMISSION.forEach(plural -> each(
                "admissionregistration.k8s.io",
                plural,
                Keys.MANAGED_BY + " in (operator,guardrails)",
                (type, object) -> change(
                        "delete",
                        type,
                        object,
                        () -> type.in(client).resource(object).delete())));
        FINALIZED.forEach(plural -> each(Keys.GROUP, plural, "", (type, object) -> {
            int index = object.getFinalizers().indexOf(Keys.FINALIZER);
            String pointer = "/metadata/finalizers/" + index;
            if (index >= 0) {
                change(
                        "remove the finalizer from",
                        type,
                        object,
                        () -> type.in(client)
                                .resource(object)
                                .patch(
                                        PatchContext.of(PatchType.JSON),
                                        Json.write(List.of(
                                                PatchOp.test(pointer, Keys.FINALIZER), PatchOp.remove(pointer)))));
            }
        }));
        each("", "namespaces", "", (type, namespace) -> {
            ObjectNode labels = withoutRules(namespace.getMetadata().getLabels());
            ObjectNode annotations = withoutRules(namespace.getMetadata().getAnnotations());
            if (!labels.isEmpty() || !annotations.isEmpty()) {
                change(
                        "remove the compiled rules from",
                        type,
                        namespace,
                        () -> type.in(client)
                                .resource(namespace)
                                .patch(
                                        PatchContext.of(PatchType.JSON_MERGE),
                                        Json.write(Map.of(
                                                "metadata", Map.of("labels", labels, "annotations", annotations)))));
            }
        });
    }

    private void each(
            String group, String plural, String selector, BiConsumer<ResourceType, GenericKubernetesResource> action) {
        new Discovery(client)
                .byPlural(group, plural)
                .ifPresent(type -> type.in(client)
                        .inAnyNamespace()
                        .withLabelSelector(selector)
                        .list()
                        .getItems()
                        .forEach(object -> action.accept(type, object)));
    }

    private void change(String what, ResourceType type, HasMetadata object, Runnable write) {
        if (!dryRun) {
            write.run();
        }
        report.accept(
                (dryRun ? "would " : "") + what + " " + type.kind() + " " + ObjectKey.keyOf(object.getMetadata()));
    }

    private static ObjectNode withoutRules(Map<String, String> metadata) {
        ObjectNode patch = Json.MAPPER.createObjectNode();
        metadata.keySet().stream().filter(Rules::isRule).forEach(patch::putNull);
        return patch;
    }
}
