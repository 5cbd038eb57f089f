package dev.tenantry.operator.moves;

import dev.tenantry.api.Json;
import dev.tenantry.api.Keys;
import dev.tenantry.api.NetworkLink;
import dev.tenantry.api.ReferenceGrant;
import dev.tenantry.api.ReferenceGrantSpec;
import dev.tenantry.api.RegistryBinding;
import dev.tenantry.api.RegistryTarget;
import dev.tenantry.api.TenantResource;
import dev.tenantry.api.TenantryResource;
import dev.tenantry.common.ResourceType;
import dev.tenantry.operator.access.Pauses;
import dev.tenantry.operator.provisioning.NamespacePart;
import dev.tenantry.runtime.Platform;
import dev.tenantry.runtime.cache.Cache;
import dev.tenantry.runtime.cache.Store;
import io.fabric8.kubernetes.api.model.HasMetadata;
import io.fabric8.kubernetes.api.model.Namespace;
import io.fabric8.kubernetes.api.model.ObjectMeta;
import io.fabric8.kubernetes.api.model.rbac.RoleBinding;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/** Leaves the notes that {@link Pauses} reads. It runs before a namespace is marked as its new holder's. */
final class Handover implements NamespacePart {
    private static final ResourceType NAMESPACES = ResourceType.of(Namespace.class);

    private final Platform platform;
    private final Cache<RoleBinding> access;
    private final Store.Index<ReferenceGrant> grantsTo;
    private final Store.Index<RegistryBinding> bindingsTo;
    private final List<Class<? extends TenantryResource<?, ?>>> kinds = List.of(
            TenantResource.class, ReferenceGrant.class, RegistryBinding.class, RegistryTarget.class, NetworkLink.class);

    /** The UIDs of the namespaces that were seen outside all tenants, by name. */
    private final Map<String, String> seenOutside = new ConcurrentHashMap<>();

    Handover(Platform platform) {
        this.platform = platform;
        access = platform.caches().owned(RoleBinding.class);
        grantsTo = platform.caches()
                .all(ReferenceGrant.class)
                .index(
                        "trusted",
                        grant -> grant.readableSpec().stream()
                                .flatMap(spec -> spec.from().stream())
                                .map(ReferenceGrantSpec.From::namespace));
        bindingsTo = platform.caches()
                .all(RegistryBinding.class)
                .index("trusted", binding -> binding.readableSpec().map(spec -> binding.targetNamespace()).stream());
    }

    /** Does nothing unless the namespace is moving, being released or being adopted. */
    @Override
    public void beforeHandover(Namespace namespace) {
        String name = namespace.getMetadata().getName();
        Optional<String> former = Pauses.setUpFor(namespace);
        Optional<String> next = Keys.tenantOf(namespace);
        if (former.isPresent() && !former.equals(next)) {
            kinds.forEach(kind -> inside(kind, name).forEach(object -> note(object, name, former)));
            Stream.concat(grantsTo.get(name).stream(), bindingsTo.get(name).stream())
                    .forEach(object -> note(object, name, former));
        } else if (former.isEmpty() && next.isPresent()) {
            adoptedAt(namespace)
                    .ifPresent(time -> kinds.forEach(kind -> inside(kind, name)
                            .filter(object ->
                                    !Instant.parse(object.getMetadata().getCreationTimestamp())
                                                    .isAfter(time)
                                            && !isAnAdminsWork(object))
                            .forEach(object -> note(object, name, former))));
        }
        seenOutside.compute(
                name, (key, old) -> next.isEmpty() ? namespace.getMetadata().getUid() : null);
    }

    @Override
    public void forgetNamespace(String namespace) {
        seenOutside.remove(namespace);
    }

    /** Empty for a namespace that was made in its tenant, where only admins can have written so far. */
    private Optional<Instant> adoptedAt(Namespace namespace) {
        ObjectMeta cached = namespace.getMetadata();
        boolean wasOutside = cached.getUid().equals(seenOutside.get(cached.getName()));
        boolean isEmpty = kinds.stream()
                .allMatch(kind -> platform.caches()
                        .all(kind)
                        .inNamespace(cached.getName())
                        .isEmpty());
        // An uninstall and cleanup take the mark away, but leave the tenant's bindings.
        boolean wasTheTenants = access.inNamespace(cached.getName()).stream()
                .anyMatch(binding -> Keys.tenantOf(binding).equals(Keys.tenantOf(namespace)));
        if (!wasOutside && (isEmpty || wasTheTenants)) {
            return Optional.empty();
        }
        Optional<Instant> labelled = platform.raw().findMetadata(NAMESPACES, null, cached.getName()).stream()
                .flatMap(metadata -> metadata.getManagedFields().stream())
                .filter(entry -> entry.getTime() != null
                        && Json.write(entry.getFieldsV1()).contains("\"f:" + Keys.TENANT + "\""))
                .map(entry -> Instant.parse(entry.getTime()))
                .min(Comparator.naturalOrder());
        return wasOutside
                ? labelled.or(() -> Optional.of(Instant.MAX))
                : labelled.filter(Instant.parse(cached.getCreationTimestamp())::isBefore);
    }

    /** Outside a tenant nobody else can write one that acts for the owners. One that has run was once in a tenant. */
    private static boolean isAnAdminsWork(HasMetadata object) {
        return object instanceof TenantResource replication
                && replication
                        .readableSpec()
                        .filter(spec -> spec.serviceAccount() == null)
                        .isPresent()
                && !object.getMetadata().getAnnotations().containsKey(Keys.REPLICATED_KINDS);
    }

    /** Read afresh, as the cache may lack the former holder's last write. */
    private <T extends TenantryResource<?, ?>> Stream<T> inside(Class<T> kind, String namespace) {
        return platform.crds().uid(kind).isEmpty()
                ? Stream.empty()
                : platform.caches().all(kind).remote().list(namespace).stream();
    }

    @SuppressWarnings("unchecked") // An object's class is that of its cache.
    private <T extends HasMetadata> void note(T object, String namespace, Optional<String> formerTenant) {
        Pauses.noteWith(object, namespace, formerTenant)
                .filter(note -> !isThePlatformsCopy(object))
                .ifPresent(note -> {
                    T noted = platform.caches()
                            .all((Class<T>) object.getClass())
                            .merge(
                                    object,
                                    Map.of("metadata", Map.of("annotations", Map.of(Keys.PAUSED_BY_MOVE, note))));

                    platform.events()
                            .raise(
                                    noted,
                                    true,
                                    Pauses.MOVED,
                                    "namespace " + namespace
                                            + " has changed hands, so this stops there until it is written again");
                });
    }

    private static boolean isThePlatformsCopy(HasMetadata object) {
        List<Map.Entry<String, String>> marks = object.getMetadata().getLabels().entrySet().stream()
                .filter(label -> label.getKey().startsWith(Keys.COPY_PREFIX))
                .toList();
        return !marks.isEmpty()
                && marks.stream()
                        .allMatch(mark -> mark.getKey().startsWith(Keys.COPY_PREFIX + "p-")
                                && mark.getValue().equals("created"));
    }
}
