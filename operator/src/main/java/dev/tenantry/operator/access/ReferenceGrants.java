package dev.tenantry.operator.access;

import dev.tenantry.api.ReferenceGrant;
import dev.tenantry.api.ReferenceGrantSpec;
import dev.tenantry.common.Outcome;
import dev.tenantry.model.replication.Granted;
import dev.tenantry.runtime.cache.Cache;
import dev.tenantry.runtime.cache.Caches;
import dev.tenantry.runtime.cache.Store;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Decides whether a reference across namespaces is allowed. */
public final class ReferenceGrants {
    private final Pauses pauses;
    private final Cache<ReferenceGrant> grants;
    private final Store.Index<ReferenceGrant> byFromNamespace;

    public ReferenceGrants(Caches caches) {
        pauses = new Pauses(caches);
        grants = caches.all(ReferenceGrant.class);
        byFromNamespace =
                grants.index("from", grant -> Granted.referrers(grant).map(ReferenceGrantSpec.From::namespace));
    }

    /** Only grants in the namespace that is referred to count, and none that a move has paused. */
    public Granted granted(ReferenceGrantSpec.From from, String namespace, String group, String kind) {
        return Granted.by(
                grants.inNamespace(namespace).stream()
                        .filter(grant -> pauses.towards(grant, from.namespace()).isEmpty()),
                from,
                group,
                kind);
    }

    /** Why a grant that would be {@code enough} does not count now. */
    public Optional<Outcome> paused(
            ReferenceGrantSpec.From from, String namespace, String group, String kind, Predicate<Granted> enough) {
        return grants.inNamespace(namespace).stream()
                .filter(grant -> enough.test(Granted.by(Stream.of(grant), from, group, kind)))
                .flatMap(grant -> pauses.towards(grant, from.namespace()).stream())
                .findFirst();
    }

    /** The grants that trust this namespace, and that no move has paused. */
    public Stream<ReferenceGrant> from(String namespace) {
        return byFromNamespace.get(namespace).stream()
                .filter(grant -> pauses.of(grant).isEmpty());
    }

    /** Calls back with the grant's namespace, and each referrer whose rights there may have changed. */
    public void onChange(BiConsumer<String, ReferenceGrantSpec.From> listener) {
        Consumer<ReferenceGrant> touched =
                grant -> Granted.referrers(grant).forEach(from -> listener.accept(grant.namespace(), from));
        grants.onChange(touched);
        pauses.onChange(namespace -> Stream.concat(
                        grants.inNamespace(namespace).stream(), byFromNamespace.get(namespace).stream())
                .forEach(touched));
    }
}
