package dev.tenantry.operator.wiring;

import dev.tenantry.api.Keys;
import dev.tenantry.api.Reported;
import dev.tenantry.api.TenantryResource;
import dev.tenantry.common.Webhook;
import dev.tenantry.model.admission.Cel;
import dev.tenantry.model.admission.Guard;
import dev.tenantry.operator.admission.AdmissionInstaller;
import dev.tenantry.operator.admission.AdmissionSource;
import dev.tenantry.operator.provisioning.Provisioning;
import dev.tenantry.operator.provisioning.Tenants;
import dev.tenantry.runtime.Platform;
import dev.tenantry.runtime.cache.Caches;
import dev.tenantry.runtime.controller.Controller;
import dev.tenantry.runtime.controller.Controllers;
import dev.tenantry.runtime.controller.Lane;
import dev.tenantry.runtime.controller.Reconciler;
import io.fabric8.kubernetes.api.model.Namespace;
import io.fabric8.kubernetes.client.KubernetesClient;
import java.util.List;

/**
 * All that a feature plugs into: caches and controllers, admission, and the provisioning of tenants and namespaces.
 *
 * @param impersonating the client that requests in someone else's name go through
 */
public record Wiring(
        Platform platform,
        Settings settings,
        KubernetesClient impersonating,
        Cel cel,
        AdmissionInstaller admission,
        Provisioning provisioning) {

    public Caches caches() {
        return platform.caches();
    }

    public Controllers controllers() {
        return platform.controllers();
    }

    public Tenants tenants() {
        return provisioning.tenants();
    }

    /** The controller of one of Tenantry's kinds. Where tenants can write the kind, they take turns. */
    public <P extends TenantryResource<?, S>, S extends Reported> Controller controller(
            String name, Class<P> kind, Reconciler<P, S> reconciler) {
        return controllers()
                .forKind(name, kind, reconciler)
                .workers(settings.workers)
                .lanes(key -> key.contains("/") ? laneOf(key.substring(0, key.indexOf('/'))) : Lane.SHARED);
    }

    /** For work that a namespace's tenant can cause. */
    public Lane laneOf(String namespace) {
        return caches().all(Namespace.class)
                .get(namespace)
                .flatMap(Keys::tenantOf)
                .map(tenant -> new Lane(tenant, false, Math.max(1, settings.workers / 2)))
                .orElse(Lane.SHARED);
    }

    /** For guards and webhooks that do not follow the state of the cluster. */
    public void admit(List<Guard> guards, Webhook... webhooks) {
        admission.add(AdmissionSource.of(guards, List.of(webhooks)));
    }
}
