package dev.tenantry.model.network;

import dev.tenantry.api.Keys;
import dev.tenantry.api.NetworkIsolation;
import dev.tenantry.api.Selector;
import dev.tenantry.api.TenantSpec;
import dev.tenantry.model.tenant.ResolvedTenant;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Finds allow rules that any tenant could let itself in by, with a label of its own. */
public final class AllowRuleCheck {
    private AllowRuleCheck() {}

    /** {@code reserved} tells whether a namespace label is out of every tenant's reach. */
    public static List<String> warnings(NetworkIsolation isolation, Predicate<String> reserved) {
        var warnings = new ArrayList<String>();
        for (int rule = 0; rule < isolation.allow().size(); rule++) {
            List<NetworkIsolation.Peer> peers = isolation.allow().get(rule).from();
            for (int peer = 0; peer < peers.size(); peer++) {
                List<String> keys = settableKeys(peers.get(peer), reserved);
                if (!keys.isEmpty()) {
                    warnings.add(
                            "spec.networkIsolation.allow[%d].from[%d] selects on %s, which tenants can set; select namespaces by %s"
                                    .formatted(rule, peer, String.join(", ", keys), Keys.NAMESPACE_NAME));
                }
            }
        }
        return warnings;
    }

    /** The keys that none of these tenants can set on its namespaces. */
    public static Predicate<String> reservedAmong(Supplier<List<ResolvedTenant>> tenants) {
        return key -> Keys.reservedOnNamespaces(key)
                || tenants.get().stream()
                        .allMatch(tenant -> tenant.readableSpec()
                                .map(TenantSpec::namespaceMetadata)
                                .filter(metadata -> metadata.reserves(key))
                                .isPresent());
    }

    private static List<String> settableKeys(NetworkIsolation.Peer peer, Predicate<String> reserved) {
        Selector namespaces = peer.namespaceSelector();
        if (namespaces == null
                || namespaces.requirements().anyMatch(each -> each.needsTheLabel() && reserved.test(each.key()))) {
            return List.of();
        }
        return Stream.concat(
                        namespaces.requirements().map(Selector.Requirement::key).filter(reserved.negate()),
                        Stream.ofNullable(peer.podSelector())
                                .flatMap(Selector::requirements)
                                .map(Selector.Requirement::key))
                .distinct()
                .toList();
    }
}
