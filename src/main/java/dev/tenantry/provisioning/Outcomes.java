package dev.tenantry.provisioning;

import dev.tenantry.api.Tenant;
import dev.tenantry.kube.Outcome;
import io.fabric8.kubernetes.api.model.Namespace;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/** How the last pass over each namespace ended. It is only a memory: a restart fills it again without a write. */
final class Outcomes {

    /** An outcome speaks for one generation of one Tenant, and for one incarnation of the namespace. */
    private record Basis(String tenantUid, long generation, Optional<String> namespaceUid) {
        static Basis of(Tenant tenant, Optional<Namespace> namespace) {
            return new Basis(
                    tenant.getMetadata().getUid(),
                    tenant.generation(),
                    namespace.map(live -> live.getMetadata().getUid()));
        }
    }

    private record Entry(Basis basis, Outcome outcome) {}

    private final Map<String, Entry> entries = new ConcurrentHashMap<>();

    /** Returns whether this is news. */
    boolean record(Tenant tenant, String name, Optional<Namespace> namespace, Outcome outcome) {
        var entry = new Entry(Basis.of(tenant, namespace), outcome);
        return !entry.equals(entries.put(name, entry));
    }

    void forget(String name) {
        entries.remove(name);
    }

    Optional<Outcome> of(Tenant tenant, String name, Optional<Namespace> namespace) {
        return Optional.ofNullable(entries.get(name))
                .filter(entry -> entry.basis().equals(Basis.of(tenant, namespace)))
                .map(Entry::outcome);
    }

    Stream<String> unfinished() {
        return entries.entrySet().stream()
                .filter(entry -> !entry.getValue().outcome().isReady())
                .map(Map.Entry::getKey);
    }
}
