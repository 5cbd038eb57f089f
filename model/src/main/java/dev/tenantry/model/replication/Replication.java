package dev.tenantry.model.replication;

import static java.util.Objects.requireNonNullElse;

import dev.tenantry.api.GlobalTenantResource;
import dev.tenantry.api.GlobalTenantResourceSpec;
import dev.tenantry.api.Keys;
import dev.tenantry.api.ReplicationSpec;
import dev.tenantry.api.ResourceBlock;
import dev.tenantry.api.Selector;
import dev.tenantry.api.TenantResource;
import dev.tenantry.api.TenantryResource;
import dev.tenantry.common.Hashes;
import dev.tenantry.common.ObjectKey;
import dev.tenantry.common.Owned;
import dev.tenantry.model.tenant.ResolvedTenant;
import io.fabric8.kubernetes.api.model.HasMetadata;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A TenantResource, a GlobalTenantResource or a Tenant's secrets, in the one form that the pipeline works on.
 *
 * @param tenant the one tenant that is served, unless this is global
 * @param blocks none for a TenantResource, whose are too large to keep and are read for each pass
 * @param revision changes whenever everything must be looked at again
 */
public record Replication(
        TenantryResource<?, ?> owner,
        Identity identity,
        @Nullable String tenant,
        Selector tenantSelector,
        GlobalTenantResourceSpec.Scope scope,
        List<ResourceBlock> blocks,
        ReplicationSpec.Settings settings,
        Duration resync,
        Fate fate,
        String revision,
        String id) {

    public static final Selector EVERYTHING = new Selector(Map.of(), List.of());
    public static final String MANAGER_PREFIX = Owned.MANAGER + "/";
    private static final String TENANTS_OWN = "t-";
    private static final int MAX_MANAGER = 100;

    /** What is to become of the copies. */
    public enum Fate {
        KEEP_IN_STEP,
        PRUNE,
        ORPHAN
    }

    public static Replication of(TenantResource resource, String tenant, Identity identity) {
        return of(resource, resource.getSpec(), identity, tenant, EVERYTHING, GlobalTenantResourceSpec.Scope.Namespace);
    }

    public static Replication of(GlobalTenantResource resource, Identity identity) {
        GlobalTenantResourceSpec spec = resource.getSpec();
        return of(resource, spec, identity, null, requireNonNullElse(spec.tenantSelector(), EVERYTHING), spec.scope());
    }

    public static Replication secretsOf(ResolvedTenant tenant, Identity identity, Duration resync) {
        List<ResourceBlock> blocks = tenant.spec().secrets().stream()
                .map(secret -> new ResourceBlock(
                        secret.environments().isEmpty()
                                ? null
                                : new Selector(
                                        Map.of(),
                                        List.of(new Selector.Requirement(
                                                Keys.ENVIRONMENT, Selector.Operator.In, secret.environments()))),
                        null,
                        List.of(new ResourceBlock.Source(
                                "v1",
                                "Secret",
                                secret.from().namespace(),
                                secret.from().name(),
                                null,
                                false,
                                secret.name())),
                        List.of(),
                        null,
                        List.of()))
                .toList();
        return new Replication(
                tenant.stored(),
                identity,
                tenant.name(),
                EVERYTHING,
                GlobalTenantResourceSpec.Scope.Namespace,
                blocks,
                new ReplicationSpec.Settings(false, false),
                resync,
                tenant.isMarkedForDeletion() ? Fate.PRUNE : Fate.KEEP_IN_STEP,
                tenant.revision() + " " + reconcileRequest(tenant.stored()).orElse(""),
                idOf(tenant.stored()));
    }

    private static Replication of(
            TenantryResource<?, ?> owner,
            ReplicationSpec spec,
            Identity identity,
            @Nullable String tenant,
            Selector tenants,
            GlobalTenantResourceSpec.Scope scope) {
        Fate ending = spec.pruningOnDelete() ? Fate.PRUNE : Fate.ORPHAN;
        return new Replication(
                owner,
                identity,
                tenant,
                tenants,
                scope,
                spec.resources(),
                spec.settings(),
                spec.resyncInterval(),
                owner.isMarkedForDeletion() ? ending : Fate.KEEP_IN_STEP,
                revision(owner, tenant),
                idOf(owner));
    }

    /** From the name and never the UID, so that a restored replication knows its copies. */
    public static String idOf(HasMetadata owner) {
        return idOf(owner.getClass(), ObjectKey.keyOf(owner.getMetadata()));
    }

    public static String idOf(Class<?> kind, String key) {
        return (kind == TenantResource.class ? TENANTS_OWN : "p-")
                + Hashes.of(HasMetadata.getKind(kind) + " " + key).substring(0, 24);
    }

    static boolean isPlatforms(String id) {
        return !id.startsWith(TENANTS_OWN);
    }

    public static String describe(HasMetadata owner) {
        return owner.getKind() + " " + ObjectKey.keyOf(owner.getMetadata());
    }

    public static Optional<String> reconcileRequest(HasMetadata owner) {
        return Optional.ofNullable(owner.getMetadata().getAnnotations().get(Keys.RECONCILE_REQUESTED));
    }

    /** A TenantResource's namespace. Having one is what confines a replication to its tenant. */
    public Optional<String> home() {
        return Optional.ofNullable(owner.getMetadata().getNamespace());
    }

    public String manager() {
        String name = MANAGER_PREFIX + owner.getSingular() + "/" + ObjectKey.keyOf(owner.getMetadata());
        return name.length() <= MAX_MANAGER ? name : name.substring(0, MAX_MANAGER) + id;
    }

    public boolean selects(ResolvedTenant candidate) {
        return mayServe(candidate.name())
                && tenantSelector.matches(candidate.metadata().getLabels());
    }

    public boolean mayServe(String candidate) {
        return tenant == null || tenant.equals(candidate);
    }

    private static String revision(TenantryResource<?, ?> owner, @Nullable String tenant) {
        return owner.getMetadata().getUid() + " " + owner.generation() + " " + tenant + " "
                + reconcileRequest(owner).orElse("");
    }
}
