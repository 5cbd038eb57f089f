package dev.tenantry.operator;

import dev.tenantry.api.Form;
import dev.tenantry.api.Keys;
import dev.tenantry.api.NetworkLink;
import dev.tenantry.api.ReferenceGrant;
import dev.tenantry.api.Registry;
import dev.tenantry.api.RegistryBinding;
import dev.tenantry.api.RegistryTarget;
import dev.tenantry.api.TenantResource;
import dev.tenantry.operator.registry.Accounts;
import dev.tenantry.runtime.client.Digest;
import io.fabric8.kubernetes.api.model.ServiceAccount;
import java.util.Map;
import java.util.Set;

/**
 * What the operator keeps of the kinds that tenants can write, so that each object has a bounded cost. Of every other
 * cached kind, tenants can grow only what admission bounds: their Namespaces, and finalizers on managed objects.
 */
final class Digests {
    private static final Set<String> METADATA = Set.of(
            "name",
            "namespace",
            "uid",
            "resourceVersion",
            "generation",
            "creationTimestamp",
            "deletionTimestamp",
            "labels",
            "annotations",
            "finalizers");

    private static final Digest OWN_KEYS = Digest.EVERYTHING
            .onlyKeys("metadata", METADATA::contains)
            .onlyKeys(
                    "metadata.labels",
                    key -> key.equals(Keys.MANAGED_BY) || key.equals(Keys.TENANT) || key.startsWith(Keys.COPY_PREFIX))
            .onlyKeys(
                    "metadata.annotations",
                    Set.of(Keys.PAUSED_BY_MOVE, Keys.REPLICATED_KINDS, Keys.RECONCILE_REQUESTED)::contains)
            .onlyFirst("metadata.finalizers", 1, Keys.FINALIZER)
            .cutting(Keys.RECONCILE_REQUESTED, Form.TEXT.maxLength());

    static final Map<Class<?>, Digest> BY_KIND = Map.of(
            ServiceAccount.class,
            OWN_KEYS.onlyKeys("", Set.of("apiVersion", "kind", "metadata", "imagePullSecrets")::contains)
                    .onlyFirst("imagePullSecrets", Accounts.MAX_PULL_SECRETS + 1)
                    .cutting("name", Form.DNS_SUBDOMAIN.maxLength() + 1),
            TenantResource.class,
            OWN_KEYS.onlyFirst("spec.resources", 0),
            ReferenceGrant.class,
            OWN_KEYS,
            Registry.class,
            OWN_KEYS,
            RegistryBinding.class,
            OWN_KEYS,
            RegistryTarget.class,
            OWN_KEYS,
            NetworkLink.class,
            OWN_KEYS);

    private Digests() {}
}
