package dev.tenantry.inspect.verify;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;

import dev.tenantry.api.Condition;
import dev.tenantry.api.EnforcementReason;
import dev.tenantry.api.Json;
import dev.tenantry.api.Keys;
import dev.tenantry.api.NetworkIsolation;
import dev.tenantry.api.NetworkLink;
import dev.tenantry.api.NetworkLinkSpec;
import dev.tenantry.api.Selector;
import dev.tenantry.api.TenantNamespace;
import dev.tenantry.api.TenantStatus;
import dev.tenantry.model.network.AllowRuleCheck;
import dev.tenantry.model.tenant.ResolvedTenant;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Works out which tenants can connect to which, and whether anyone who may decide that asked for it. */
final class NetworkCheck {
    static final String ISOLATION = "tenantry-isolation";

    private enum Kind {
        INTENDED,
        BY_ADDRESS,
        STRAY
    }

    /** Routes with the same cause make one finding. */
    private record Cause(Kind kind, @Nullable TrafficPolicy policy, String detail) {}

    private final Tenancy tenancy;
    private final List<Zone> zones;
    private final Map<String, NetworkLink> linksByPolicy;

    /** Most namespaces of a tenant share their selectors, so this spares comparing every pair of namespaces. */
    private final Map<Selector, List<Zone>> selected = new ConcurrentHashMap<>();

    NetworkCheck(Snapshot cluster) {
        tenancy = cluster.tenancy();
        linksByPolicy = cluster.links().stream().collect(toMap(NetworkCheck::policyOf, link -> link));
        zones = Stream.concat(
                        tenancy.holders().stream()
                                .flatMap(tenant -> tenancy.activeIn(tenant).stream()
                                        .map(namespace -> cluster.zoneOf(tenant, namespace))),
                        Stream.of(Zone.NEWCOMER))
                .toList();
    }

    /** As {@code namespace/name}. */
    static String policyOf(NetworkLink link) {
        return link.namespace() + "/tenantry-link-" + link.name();
    }

    /** With {@code only}, the ways into that tenant and out of it. */
    List<Finding> run(List<ResolvedTenant> tenants, @Nullable String only, Workers workers) {
        List<Zone> targets = zones.stream()
                .filter(zone -> !zone.equals(Zone.NEWCOMER) && !isOpenByMode(zone.tenant()))
                .toList();
        var findings = new ArrayList<>(workers.each(
                "network, namespaces",
                targets,
                target -> waysInto(
                        target,
                        source -> only == null || only.equals(target.tenant()) || only.equals(source.tenant()))));
        Set<String> breached = findings.stream()
                .filter(finding -> finding.verdict() != Judgement.PASSED)
                .flatMap(finding -> finding.to().stream())
                .collect(toSet());
        tenancy.tenants().stream()
                .map(ResolvedTenant::name)
                .filter(this::isOpenByMode)
                .forEach(open ->
                        findings.add(new Finding.About(Area.network, "reach", List.of(Finding.ALL), List.of(open))
                                .intended("tenant " + open
                                        + " has networkIsolation.mode None, so Tenantry does not close it")));
        findings.addAll(enforcement(
                tenants.stream().filter(tenant -> !isOpenByMode(tenant.name())).toList(), breached));
        return findings;
    }

    private boolean isOpenByMode(String tenant) {
        return tenancy.tenant(tenant)
                .flatMap(ResolvedTenant::readableSpec)
                .filter(spec -> spec.networkIsolation().mode() == NetworkIsolation.Mode.None)
                .isPresent();
    }

    /** Policies that close a tenant prove nothing unless something enforces them. That doubt is the cluster's, so it is told once. */
    private static List<Finding> enforcement(List<ResolvedTenant> tenants, Set<String> breached) {
        var findings = new ArrayList<Finding>();
        var unproven = new TreeMap<String, List<String>>();
        for (ResolvedTenant tenant : tenants) {
            EnforcementReason reason = tenant.reported()
                    .map(TenantStatus::networkPolicyEnforcementReason)
                    .orElse(EnforcementReason.Unknown);
            String evidence = reason
                    + tenant.reported()
                            .flatMap(
                                    status -> Condition.find(status.conditions(), TenantStatus.NETWORK_POLICY_ENFORCED))
                            .map(condition -> ": " + condition.message())
                            .orElse("");
            if (!reason.enforces()) {
                unproven.computeIfAbsent(evidence, key -> new ArrayList<>()).add(tenant.name());
            } else if (!breached.contains(tenant.name())) {
                findings.add(
                        new Finding.About(Area.network, "enforced", List.of(), List.of(tenant.name()))
                                .passed(
                                        "by the policies, no other tenant can connect unless the platform allows it, and there is evidence that NetworkPolicy is enforced ("
                                                + evidence
                                                + "). This is inferred: no packet was sent, and a misconfigured node could let one through"));
            }
        }
        unproven.forEach(
                (evidence, names) -> findings.add(
                        new Finding.About(Area.network, "enforced", List.of(), names)
                                .notProven(
                                        "there is no evidence that the cluster enforces NetworkPolicy (" + evidence
                                                + ")",
                                        "Run a network plugin that enforces NetworkPolicy on every node, or name one that the operator cannot see in the chart value network.attestation.")));
        return findings;
    }

    private List<Finding> waysInto(Zone target, Predicate<Zone> asked) {
        var routes = new LinkedHashMap<Cause, SortedMap<String, Opening.Route>>();
        for (Opening opening : Opening.into(target)) {
            for (Zone source : selected.computeIfAbsent(
                    opening.namespaces(),
                    selector -> zones.stream()
                            .filter(zone -> selector.matches(zone.labels()))
                            .toList())) {
                if (!source.tenant().equals(target.tenant()) && asked.test(source)) {
                    opening.routeFrom(source)
                            .ifPresent(route -> routes.computeIfAbsent(cause(opening, source), key -> new TreeMap<>())
                                    .putIfAbsent(source.tenant(), route));
                }
            }
        }
        return routes.entrySet().stream()
                .map(each -> finding(target, each.getKey(), each.getValue()))
                .toList();
    }

    private Cause cause(Opening opening, Zone source) {
        TrafficPolicy policy = opening.policy();
        String ports = opening.ports().isEmpty()
                ? ""
                : " on "
                        + Words.some(
                                opening.ports().stream()
                                        .map(NetworkIsolation.Port::inWords)
                                        .toList(),
                                5);
        if (policy != null && Tenancy.isSharedService(source.labels())) {
            return new Cause(Kind.INTENDED, policy, ports + ", as a shared service");
        }
        if (policy != null && policy.name().equals(ISOLATION) && isAllowed(opening, source)) {
            return new Cause(Kind.INTENDED, policy, ports + ", as spec.networkIsolation.allow asks");
        }
        NetworkLink link = policy == null ? null : linksByPolicy.get(policy.namespace() + "/" + policy.name());
        if (link != null && isLinked(link, opening, source)) {
            return new Cause(Kind.INTENDED, policy, ports + ", as the NetworkLink " + link.name() + " asks");
        }
        NetworkIsolation.IpBlock block = opening.peer().ipBlock();
        return block == null
                ? new Cause(Kind.STRAY, policy, ports)
                : new Cause(Kind.BY_ADDRESS, policy, ports + ", by the ipBlock " + block.cidr());
    }

    /** Whether the Tenant has this very rule, and the source did not let itself in with a label of its own. */
    private boolean isAllowed(Opening opening, Zone source) {
        Zone target = opening.zone();
        boolean declared = planned(target).stream()
                .flatMap(namespace -> namespace.spec().networkIsolation().allow().stream()
                        .map(rule -> Json.read(
                                namespace.placeholders().fill(Json.write(rule)), NetworkIsolation.Rule.class)))
                .anyMatch(rule -> rule.ports().equals(opening.ports())
                        && Opening.peersOf(rule).contains(opening.peer()));

        return declared
                && AllowRuleCheck.settableKeys(
                                opening.peer(),
                                key -> Keys.reservedOnNamespaces(key)
                                        || planned(source)
                                                .filter(namespace ->
                                                        namespace.metadata().reserves(key))
                                                .isPresent())
                        .isEmpty();
    }

    /** Whether the link asks for just these Pods and ports, for this source, and may. */
    private boolean isLinked(NetworkLink link, Opening opening, Zone source) {
        NetworkLinkSpec spec = link.getSpec();
        return planned(opening.zone())
                        .filter(called -> !called.isSealed() || called.peers().contains(source.tenant()))
                        .filter(called -> requireNonNullElse(spec.podSelector(), TrafficPolicy.EVERYTHING)
                                .withValues(called.placeholders()::fill)
                                .equals(requireNonNull(opening.policy()).pods().withValues(value -> value)))
                        .isPresent()
                && spec.ports().equals(opening.ports())
                && spec.from().stream()
                        .anyMatch(from -> from.tenant().equals(source.tenant())
                                && (from.environments().isEmpty()
                                        || from.environments()
                                                .contains(source.labels().getOrDefault(Keys.ENVIRONMENT, ""))));
    }

    private Optional<TenantNamespace> planned(Zone zone) {
        return tenancy.tenant(zone.tenant())
                .filter(tenant -> tenant.specProblem().isEmpty())
                .map(tenant -> tenant.place(zone.name(), zone.labels()));
    }

    private Finding finding(Zone target, Cause cause, SortedMap<String, Opening.Route> routes) {
        List<String> named = routes.keySet().stream()
                .filter(tenant -> routes.size() == 1 || !tenant.equals(Finding.NEWCOMER))
                .toList();
        boolean everyone = routes.containsKey(Finding.NEWCOMER)
                && routes.size() == tenancy.holders().size();
        var about = new Finding.About(
                Area.network, "reach", everyone ? List.of(Finding.ALL) : named, List.of(target.tenant()));
        Opening.Route example = requireNonNull(routes.get(named.get(0)));
        String way = Words.tenants(about.from()) + " into " + target.name() + cause.detail() + "; for example "
                + example.source() + " to " + example.target();
        TrafficPolicy policy = cause.policy();
        if (policy == null) {
            return about.failed(
                    "the lack of an ingress policy for all Pods lets " + way,
                    "Restore NetworkPolicy " + target.name() + "/" + ISOLATION
                            + ". A running operator does, if the Tenant " + target.tenant() + " exists and is Ready.");
        }
        return switch (cause.kind()) {
            case INTENDED -> about.intended(policy.object() + " lets " + way);
            case BY_ADDRESS ->
                about.notProven(
                        policy.object() + " may let " + way + ". Plugins differ on whether an ipBlock covers Pods",
                        "List the cluster's Pod range under the ipBlock's except.",
                        policy.object());
            case STRAY ->
                about.failed(
                        policy.object() + " lets " + way,
                        "Delete or narrow that rule. If the way is wanted, write a NetworkLink, or put it in spec.networkIsolation.allow of Tenant "
                                + target.tenant() + ", selecting namespaces by " + Keys.NAMESPACE_NAME + " or "
                                + Keys.TENANT + ".",
                        policy.object());
        };
    }
}
