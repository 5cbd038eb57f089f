package dev.tenantry.inspect.verify;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.toSet;

import dev.tenantry.api.Egress;
import dev.tenantry.api.Json;
import dev.tenantry.api.Keys;
import dev.tenantry.api.NetworkIsolation;
import dev.tenantry.api.Selector;
import dev.tenantry.api.TenantNamespace;
import dev.tenantry.model.tenant.ResolvedTenant;
import io.fabric8.kubernetes.api.model.Namespace;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.stream.Stream;

/** Works out whether restricted egress and seals hold, from the policies that are there. It does not go by the guard's rule. */
record SealCheck(Snapshot cluster, BiPredicate<String, String> isServed) {
    static final String EGRESS = "tenantry-egress";

    /** Namespaced kinds with which a plugin lets traffic pass, whatever NetworkPolicies say. */
    private static final List<Right> PLUGINS_OWN = Stream.of(
                    "cilium.io ciliumnetworkpolicies",
                    "projectcalico.org networkpolicies",
                    "crd.projectcalico.org networkpolicies",
                    "crd.antrea.io networkpolicies",
                    "k8s.cni.cncf.io network-attachment-definitions")
            .map(kind -> kind.split(" ", 2))
            .map(kind -> new Right("create", kind[0], kind[1], null))
            .toList();

    List<Finding> run(ResolvedTenant tenant) {
        var findings = new ArrayList<Finding>();
        var sealed = new ArrayList<String>();
        var restricted = new ArrayList<String>();
        for (Namespace namespace : cluster.tenancy().activeIn(tenant.name())) {
            TenantNamespace place = Tenancy.planned(tenant, namespace);
            Zone zone = cluster.zoneOf(tenant.name(), namespace);
            if (place.egress().restricts()) {
                restricted.add(zone.name());
                findings.addAll(egress(zone, place));
            }
            if (place.isSealed()) {
                sealed.add(zone.name());
                widening(zone, NetworkCheck.ISOLATION, TrafficPolicy::ingress)
                        .forEach(policy -> findings.add(brokenSeal(zone, policy, "in")));
            }
        }
        findings.addAll(pluginsOwn(tenant.name(), sealed));
        if (findings.isEmpty() && !restricted.isEmpty()) {
            findings.add(about(tenant.name(), "egress")
                    .passed("no policy lets Pods out further than the Tenant does, in " + Words.some(restricted, 5)));
        }
        if (findings.stream().allMatch(finding -> finding.verdict() == Judgement.PASSED) && !sealed.isEmpty()) {
            findings.add(about(tenant.name(), "sealed")
                    .passed("no policy allows more than the Tenant and its links do, in " + Words.some(sealed, 5)));
        }
        return findings;
    }

    private List<Finding> egress(Zone zone, TenantNamespace place) {
        if (zone.egressPolicies().stream()
                .noneMatch(policy -> policy.name().equals(EGRESS)
                        && policy.pods().equals(TrafficPolicy.EVERYTHING)
                        && policy.egress().orElseThrow().stream().allMatch(rule -> isAskedFor(rule, place)))) {
            return List.of(about(zone.tenant(), "egress")
                    .failed(
                            "the Pods of " + zone.name() + " are not restricted as the Tenant asks",
                            "Restore NetworkPolicy " + zone.name() + "/" + EGRESS + ". A running operator does."));
        }
        return widening(zone, EGRESS, TrafficPolicy::egress)
                .map(
                        policy -> place.isSealed()
                                ? brokenSeal(zone, policy, "out")
                                : about(zone.tenant(), "egress")
                                        .intended(
                                                policy.object()
                                                        + " lets more out than the Tenant does, which it may, as the namespace is not sealed"))
                .toList();
    }

    /** A rule for single addresses or one namespace outside tenants, on some ports, is taken for DNS's or the API server's. */
    private boolean isAskedFor(NetworkIsolation.Rule rule, TenantNamespace place) {
        Stream<NetworkIsolation.Rule> declared = place.egress().rules().stream()
                .map(each -> Json.read(
                        place.placeholders().fill(Json.write(new NetworkIsolation.Rule(each.to(), each.ports()))),
                        NetworkIsolation.Rule.class));
        return declared.anyMatch(rule::equals)
                || (!rule.from().isEmpty()
                        && rule.from().stream().allMatch(peer -> {
                            if (peer.ipBlock() != null) {
                                return !rule.ports().isEmpty()
                                        && peer.ipBlock().cidr().matches("[^:]*/32|.*/128");
                            }
                            Map<String, String> labels = requireNonNullElse(
                                            peer.namespaceSelector(), TrafficPolicy.EVERYTHING)
                                    .matchLabels();
                            String tenant = labels.getOrDefault(Keys.TENANT, "");
                            String namespace = labels.getOrDefault(Keys.NAMESPACE_NAME, "");
                            return place.egress().mode() == Egress.Mode.Cluster
                                    || Tenancy.isSharedService(labels)
                                    || tenant.equals(place.tenant().name())
                                    || place.peers().contains(tenant)
                                    || namespace.equals(place.name())
                                    || (!namespace.isEmpty()
                                            && !rule.ports().isEmpty()
                                            && cluster.tenancy()
                                                    .holderOf(namespace)
                                                    .isEmpty());
                        }));
    }

    private boolean isALinks(TrafficPolicy policy) {
        return policy.egress().isEmpty()
                && cluster.links().stream()
                        .map(NetworkCheck::policyOf)
                        .anyMatch((policy.namespace() + "/" + policy.name())::equals);
    }

    /** A link's policy is {@link NetworkCheck}'s to judge. Without the operator's policy, a direction is open or has a finding already. */
    private Stream<TrafficPolicy> widening(
            Zone zone, String operators, Function<TrafficPolicy, Optional<List<NetworkIsolation.Rule>>> direction) {
        return zone.policies().stream()
                .filter(policy -> policy.name().equals(operators))
                .flatMap(policy -> direction.apply(policy).stream())
                .flatMap(allowed -> zone.policies().stream()
                        .filter(policy -> !policy.name().equals(operators) && !isALinks(policy))
                        .filter(policy -> direction.apply(policy).stream()
                                .flatMap(List::stream)
                                .anyMatch(rule -> !isWithin(rule, allowed))));
    }

    private boolean isWithin(NetworkIsolation.Rule rule, List<NetworkIsolation.Rule> allowed) {
        List<NetworkIsolation.Rule> onItsPorts = allowed.stream()
                .filter(open -> open.ports().isEmpty()
                        || (!rule.ports().isEmpty()
                                && rule.ports().stream()
                                        .allMatch(port -> open.ports().stream().anyMatch(each -> covers(each, port)))))
                .toList();
        List<NetworkIsolation.Peer> open =
                onItsPorts.stream().flatMap(each -> each.from().stream()).toList();
        return onItsPorts.stream().anyMatch(each -> each.from().isEmpty())
                || (!rule.from().isEmpty() && rule.from().stream().allMatch(peer -> isWithin(peer, open)));
    }

    /** A selector is tried on every namespace, and on one that a new tenant could label to meet it. */
    private boolean isWithin(NetworkIsolation.Peer peer, List<NetworkIsolation.Peer> open) {
        NetworkIsolation.IpBlock block = peer.ipBlock();
        Selector namespaces = peer.namespaceSelector();
        if (block != null) {
            return open.contains(peer)
                    || open.stream()
                            .anyMatch(each ->
                                    new NetworkIsolation.IpBlock(block.cidr(), List.of()).equals(each.ipBlock()));
        }
        if (namespaces == null) {
            return true;
        }
        var newcomer = new HashMap<>(
                Endpoint.meeting("", namespaces, TrafficPolicy.EVERYTHING).labels());
        newcomer.keySet().removeIf(Keys::reservedOnNamespaces);
        newcomer.putAll(Zone.NEWCOMER.labels());
        Set<Selector.Requirement> pods = Stream.ofNullable(peer.podSelector())
                .flatMap(Selector::requirements)
                .collect(toSet());
        return Stream.concat(
                        cluster.tenancy().namespaces().stream()
                                .map(namespace -> namespace.getMetadata().getLabels()),
                        Stream.of(newcomer))
                .filter(namespaces::matches)
                .allMatch(labels -> open.stream()
                        .anyMatch(each -> each.namespaceSelector() != null
                                && each.namespaceSelector().matches(labels)
                                && Stream.ofNullable(each.podSelector())
                                        .flatMap(Selector::requirements)
                                        .allMatch(pods::contains)));
    }

    private List<Finding> pluginsOwn(String tenant, List<String> sealed) {
        return PLUGINS_OWN.stream()
                .filter(right -> !sealed.isEmpty() && isServed.test(right.group(), right.resource()))
                .flatMap(right -> cluster.grants().stream()
                        .filter(grant -> sealed.contains(grant.namespace())
                                && grant.rules().stream().anyMatch(right::isIn))
                        .limit(1)
                        .map(grant -> about(tenant, "plugin-policies")
                                .notProven(
                                        grant.object() + " lets the tenant " + right
                                                + ", which can open what the seal closes",
                                        "Take that resource out of the "
                                                + grant.role().getKind() + " "
                                                + grant.role().getName() + ".",
                                        grant.object())))
                .toList();
    }

    private static boolean covers(NetworkIsolation.Port open, NetworkIsolation.Port port) {
        return open.equals(port) || (open.protocol() == port.protocol() && open.port() == null);
    }

    private static Finding brokenSeal(Zone zone, TrafficPolicy policy, String way) {
        return about(zone.tenant(), "sealed")
                .failed(
                        policy.object() + " lets more " + way
                                + " than the Tenant does, although the namespace is sealed",
                        "Delete or narrow it. A way that is wanted belongs in the Tenant, or in a NetworkLink.",
                        policy.object());
    }

    private static Finding.About about(String tenant, String check) {
        return Finding.About.by(tenant, Area.network, check);
    }
}
