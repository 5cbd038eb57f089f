package dev.tenantry.tenant;

import dev.tenantry.admission.AdmissionSource;
import dev.tenantry.admission.Cel;
import dev.tenantry.admission.Guard;
import dev.tenantry.admission.Webhook;
import dev.tenantry.kube.Cache;
import io.fabric8.kubernetes.api.model.Namespace;
import java.util.List;

/** The guards and webhooks that keep tenants within their namespaces. */
public final class TenantAdmission {
    private TenantAdmission() {}

    public static AdmissionSource of(Cel cel, SelfServiceHandler selfService, Cache<Namespace> namespaces) {
        Class<?> here = TenantAdmission.class;
        var guards = List.of(
                Guard.load("namespaces", cel, here, "namespaces.yaml"),
                Guard.load("platform-kinds", cel, here, "platform-kinds.yaml"),
                Guard.load("quantities", cel, here, "quantities.yaml"),
                Guard.load("managed", cel, here, "managed.yaml"),
                Guard.load("cordon", cel, here, "cordon.yaml"),
                Guard.load("objects", cel, here, "reserved-keys.yaml"),
                Guard.load("objects", cel, here, "objects.yaml"),
                Guard.load("pods", cel, here, "pods.yaml"),
                Guard.load("pods", cel, here, "reserved-keys.yaml"));
        var webhooks = List.of(
                Webhook.load(Webhook.Phase.MUTATING, cel, here, "self-service-webhook.yaml", selfService::label),
                Webhook.load(Webhook.Phase.VALIDATING, cel, here, "self-service-webhook.yaml", selfService::count),
                Webhook.load(
                        Webhook.Phase.MUTATING,
                        cel,
                        here,
                        "node-selector-webhook.yaml",
                        new NodeSelectorAssist(namespaces)));
        return AdmissionSource.of(guards, webhooks);
    }
}
