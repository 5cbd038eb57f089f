package dev.tenantry.model.preview;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;

import dev.tenantry.api.Keys;
import dev.tenantry.api.OwnKinds;
import dev.tenantry.api.Tenant;
import dev.tenantry.api.TenantClass;
import dev.tenantry.api.TenantSpec;
import dev.tenantry.api.TenantryResource;
import dev.tenantry.common.ClusterReader;
import dev.tenantry.common.Memo;
import dev.tenantry.model.definitions.Definitions;
import dev.tenantry.model.quota.QuotaPlanner;
import dev.tenantry.model.quota.Slice;
import dev.tenantry.model.replication.Replication;
import dev.tenantry.model.tenant.Department;
import dev.tenantry.model.tenant.ResolvedTenant;
import io.fabric8.kubernetes.api.model.HasMetadata;
import io.fabric8.kubernetes.api.model.Namespace;
import io.fabric8.kubernetes.api.model.ResourceQuota;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/** A cluster's objects of Tenantry's kinds, before a change and after it. */
public final class Proposal {
    public static final class MissingPermission extends IllegalStateException {
        private static final long serialVersionUID = 1L;

        MissingPermission(Class<? extends HasMetadata> kind) {
            super("missing permission: list " + HasMetadata.getFullResourceName(kind) + " in the whole cluster");
        }
    }

    private final ClusterReader cluster;
    private final List<Namespace> namespaces;
    private final Definitions before;
    private final Definitions after;
    private final List<TenantryResource<?, ?>> touched = new ArrayList<>();
    private final List<Effect> effects = new ArrayList<>();

    /**
     * An object takes the place of its namesake whole, and gets what the API server would keep of that.
     * Throws {@link MissingPermission} if the caller may not list all that it takes.
     */
    public Proposal(ClusterReader cluster, List<TenantryResource<?, ?>> objects, boolean delete, Instant now) {
        this.cluster = cluster;
        namespaces = listed(Namespace.class).stream()
                .filter(namespace -> !namespace.isMarkedForDeletion())
                .toList();
        List<TenantryResource<?, ?>> live = OwnKinds.ALL.stream()
                .<TenantryResource<?, ?>>flatMap(kind -> listed(kind).stream())
                .toList();
        Definitions.InUse inUse = inUse();
        before = new Definitions(live, inUse, now);
        Set<String> leaving = objects.stream()
                .filter(any -> delete)
                .map(Replication::describe)
                .collect(toSet());
        objects.forEach(object -> {
            Optional<? extends TenantryResource<?, ?>> stored = before.namesakeOf(object);
            if (delete) {
                remove(object, stored, leaving);
            } else {
                put(object, stored);
            }
        });
        after = new Definitions(
                delete
                        ? live.stream()
                                .filter(object -> touched.stream().noneMatch(gone -> gone.equals(object)))
                                .toList()
                        : Stream.concat(live.stream(), objects.stream()).toList(),
                inUse,
                now);
    }

    public Definitions after() {
        return after;
    }

    Definitions before() {
        return before;
    }

    ClusterReader cluster() {
        return cluster;
    }

    List<Namespace> namespaces() {
        return namespaces;
    }

    /** What would become of the objects themselves. */
    List<Effect> effects() {
        return effects;
    }

    boolean touches(Class<?>... kinds) {
        return touched.stream().anyMatch(object -> List.of(kinds).contains(object.getClass()));
    }

    /** Whether the tenant would come, go, or take effect otherwise. */
    boolean changes(String tenant) {
        Function<ResolvedTenant, List<?>> effect =
                found -> List.of(found.readableSpec(), found.metadata().getLabels(), found.isCordoned());
        return !before.tenant(tenant).map(effect).equals(after.tenant(tenant).map(effect));
    }

    private void put(TenantryResource<?, ?> object, Optional<? extends TenantryResource<?, ?>> stored) {
        stored.ifPresent(object::succeed);
        if (stored.filter(old -> Objects.equals(old.getSpec(), object.getSpec())
                        && old.getMetadata()
                                .getLabels()
                                .equals(object.getMetadata().getLabels()))
                .isEmpty()) {
            touched.add(object);
            say(Effect.Impact.changes, object, stored.isPresent() ? "would be changed" : "would be created");
        }
    }

    private void remove(
            TenantryResource<?, ?> object, Optional<? extends TenantryResource<?, ?>> stored, Set<String> leaving) {
        Optional<String> refusal = object instanceof Tenant
                        && before.tenant(object.name())
                                .flatMap(ResolvedTenant::readableSpec)
                                .filter(spec -> spec.deletionPolicy() == TenantSpec.DeletionPolicy.Prevent)
                                .isPresent()
                ? Optional.of("its deletionPolicy is Prevent")
                : before.tenants().stream()
                        .filter(tenant -> !leaving.contains(Replication.describe(tenant.stored())))
                        .filter(tenant -> (object instanceof Tenant
                                        ? tenant.parent()
                                        : tenant.className().filter(any -> object instanceof TenantClass))
                                .equals(Optional.of(object.name())))
                        .findFirst()
                        .map(tenant -> "the Tenant \"" + tenant.name() + "\" refers to it");
        if (stored.isEmpty()) {
            say(Effect.Impact.warns, object, "does not exist");
        } else if (refusal.isPresent()) {
            say(Effect.Impact.breaks, object, "cannot be deleted, as " + refusal.get());
        } else {
            touched.add(stored.get());
            say(Effect.Impact.changes, object, "would be deleted");
        }
    }

    private void say(Effect.Impact impact, TenantryResource<?, ?> object, String message) {
        effects.add(new Effect(
                impact,
                Effect.Topic.object,
                object instanceof Tenant ? object.name() : "",
                requireNonNullElse(object.namespace(), ""),
                object.getKind() + " " + object.name(),
                message));
    }

    private Definitions.InUse inUse() {
        Map<Optional<String>, List<Namespace>> byTenant = namespaces.stream().collect(groupingBy(Keys::tenantOf));
        Map<Optional<String>, List<Namespace>> byDepartment =
                namespaces.stream().collect(groupingBy(Department::markedOn));
        var quotas = new Memo<Boolean, Map<String, ResourceQuota>>(once -> listed(ResourceQuota.class).stream()
                .filter(quota -> quota.getMetadata().getName().equals(QuotaPlanner.NAME))
                .collect(toMap(quota -> quota.getMetadata().getNamespace(), quota -> quota)));
        return new Definitions.InUse(
                tenant -> byTenant.getOrDefault(Optional.of(tenant), List.of()),
                department -> Slice.usedByTenant(
                        byDepartment.getOrDefault(Optional.of(department), List.of()),
                        namespace -> Optional.ofNullable(quotas.get(true).get(namespace))));
    }

    private <T extends HasMetadata> List<T> listed(Class<T> kind) {
        return cluster.all(kind).orElseThrow(() -> new MissingPermission(kind));
    }
}
