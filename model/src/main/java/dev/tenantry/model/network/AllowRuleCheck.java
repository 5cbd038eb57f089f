package dev.tenantry.model.network;

import dev.tenantry.api.Form;
import dev.tenantry.api.Json;
import dev.tenantry.api.Keys;
import dev.tenantry.api.NetworkIsolation;
import dev.tenantry.api.Selector;
import dev.tenantry.api.TenantSpec;
import dev.tenantry.model.policy.AddressRange;
import dev.tenantry.model.tenant.ResolvedTenant;
import dev.tenantry.model.tenant.RulePeers;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds allow rules that Kubernetes would refuse, and those that any tenant could meet with a label of its own. */
public final class AllowRuleCheck {
    private AllowRuleCheck() {}

    /** {@code reserved} tells whether a namespace label is out of every tenant's reach. */
    public static List<String> warnings(TenantSpec spec, Predicate<String> reserved) {
        var warnings = new ArrayList<String>();
        RulePeers.of(spec).forEach((path, peer) -> {
            List<String> keys = settableKeys(peer, reserved);
            if (!keys.isEmpty()) {
                warnings.add("%s selects on %s, which tenants can set; select namespaces by %s"
                        .formatted(path, String.join(", ", keys), Keys.NAMESPACE_NAME));
            }
        });
        return warnings;
    }

    /** What the schema cannot see. Each starts with its path. */
    public static List<String> faults(TenantSpec spec) {
        var faults = new ArrayList<String>();
        RulePeers.of(spec).forEach((path, peer) -> {
            Stream.ofNullable(peer.ipBlock())
                    .flatMap(AllowRuleCheck::faults)
                    .forEach(fault -> faults.add(path + ".ipBlock." + fault));
            Stream.of(peer.namespaceSelector(), peer.podSelector())
                    .filter(Objects::nonNull)
                    .flatMap(Selector::requirements)
                    .flatMap(each -> each.values().stream())
                    .filter(value -> !value.contains("{{") && value.length() > Form.LABEL_VALUE.maxLength())
                    .forEach(value -> faults.add(
                            path + ": a label's value has at most " + Form.LABEL_VALUE.maxLength() + " characters"));
        });
        return faults;
    }

    private static Stream<String> faults(NetworkIsolation.IpBlock block) {
        Optional<AddressRange> whole = AddressRange.parse(block.cidr());
        return whole.isEmpty()
                ? Stream.of("cidr: " + Json.write(block.cidr()) + " is not " + Form.CIDR.inWords())
                : IntStream.range(0, block.except().size())
                        .filter(i -> AddressRange.parse(block.except().get(i))
                                .filter(part -> whole.get().contains(part) && !part.equals(whole.get()))
                                .isEmpty())
                        .mapToObj(i -> "except[" + i + "]: "
                                + Json.write(block.except().get(i)) + " is not a smaller range within " + block.cidr());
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

    /** The keys by which a tenant could come to be this peer. */
    public static List<String> settableKeys(NetworkIsolation.Peer peer, Predicate<String> reserved) {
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
