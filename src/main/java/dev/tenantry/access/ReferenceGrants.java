package dev.tenantry.access;

import static java.util.stream.Collectors.toSet;

import dev.tenantry.api.Keys;
import dev.tenantry.api.ReferenceGrant;
import dev.tenantry.api.ReferenceGrantSpec;
import dev.tenantry.kube.Cache;
import dev.tenantry.kube.Caches;
import io.fabric8.kubernetes.api.model.HasMetadata;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.Stream;

/** Decides whether a reference across namespaces is allowed. */
public final class ReferenceGrants {
    private final Cache<ReferenceGrant> grants;
    private final Cache.Index<ReferenceGrant> byFromNamespace;

    /** The objects of one kind in one namespace that may be referred to. */
    public record Granted(boolean all, Set<String> names) {
        public static final Granted EVERYTHING = new Granted(true, Set.of());

        public boolean includes(String name) {
            return all || names.contains(name);
        }

        public boolean isEmpty() {
            return !all && names.isEmpty();
        }
    }

    public ReferenceGrants(Caches caches) {
        grants = caches.all(ReferenceGrant.class);
        byFromNamespace = grants.index("from", grant -> referrers(grant).map(ReferenceGrantSpec.From::namespace));
    }

    public static ReferenceGrantSpec.From from(Class<? extends HasMetadata> kind, String namespace) {
        return new ReferenceGrantSpec.From(Keys.GROUP, HasMetadata.getKind(kind), namespace);
    }

    /** Only grants in the namespace that is referred to count. */
    public Granted granted(ReferenceGrantSpec.From from, String namespace, String group, String kind) {
        List<ReferenceGrantSpec.To> matching = grants.inNamespace(namespace).stream()
                .filter(grant -> referrers(grant).anyMatch(from::equals))
                .flatMap(grant -> grant.getSpec().to().stream())
                .filter(to -> to.group().equals(group) && to.kind().equals(kind))
                .toList();
        return new Granted(
                matching.stream().anyMatch(to -> to.name() == null),
                matching.stream().flatMap(to -> Stream.ofNullable(to.name())).collect(toSet()));
    }

    public boolean anyIsFrom(String namespace) {
        return !byFromNamespace.get(namespace).isEmpty();
    }

    /** Calls back with the grant's namespace, and each referrer whose rights there may have changed. */
    public void onChange(BiConsumer<String, ReferenceGrantSpec.From> listener) {
        grants.onChange(grant -> referrers(grant)
                .forEach(from -> listener.accept(grant.getMetadata().getNamespace(), from)));
    }

    /** A grant that is being deleted has been withdrawn, whatever finalizer holds it. */
    private static Stream<ReferenceGrantSpec.From> referrers(ReferenceGrant grant) {
        return grant.readableSpec().stream()
                .filter(spec -> !grant.isMarkedForDeletion())
                .flatMap(spec -> spec.from().stream())
                .filter(from -> !from.namespace().isEmpty());
    }
}
