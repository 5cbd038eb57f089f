package dev.tenantry.model.tenant;

import static java.util.Objects.requireNonNullElse;

import dev.tenantry.api.Egress;
import dev.tenantry.api.NetworkIsolation;
import dev.tenantry.api.TenantSpec;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The peers of all of a spec's ingress and egress rules. */
public final class RulePeers {
    private RulePeers() {}

    /** By their paths. */
    public static Map<String, NetworkIsolation.Peer> of(TenantSpec spec) {
        var peers = new LinkedHashMap<String, NetworkIsolation.Peer>();
        BiConsumer<String, List<List<NetworkIsolation.Peer>>> add = (path, rules) -> IntStream.range(0, rules.size())
                .forEach(rule -> IntStream.range(0, rules.get(rule).size())
                        .forEach(peer -> peers.put(
                                path.formatted(rule, peer), rules.get(rule).get(peer))));
        BiConsumer<String, @Nullable Egress> addEgress = (path, egress) -> add.accept(
                path + ".egress.allow[%d].to[%d]",
                requireNonNullElse(egress, Egress.OPEN).rules().stream()
                        .map(Egress.Rule::to)
                        .toList());
        add.accept(
                "spec.networkIsolation.allow[%d].from[%d]",
                spec.networkIsolation().allow().stream()
                        .map(NetworkIsolation.Rule::from)
                        .toList());
        addEgress.accept("spec.networkIsolation", spec.networkIsolation().egress());
        spec.environments().forEach(each -> addEgress.accept("spec.environments[" + each.name() + "]", each.egress()));
        return peers;
    }
}
