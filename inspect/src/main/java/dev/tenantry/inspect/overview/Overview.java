package dev.tenantry.inspect.overview;

import static java.util.Comparator.comparing;
import static java.util.Objects.requireNonNullElse;

import dev.tenantry.api.Condition;
import dev.tenantry.api.Egress;
import dev.tenantry.api.Member;
import dev.tenantry.api.NetworkIsolation;
import dev.tenantry.api.NetworkLink;
import dev.tenantry.api.Owner;
import dev.tenantry.api.Reported;
import dev.tenantry.api.SelfService;
import dev.tenantry.api.SubTenantStatus;
import dev.tenantry.api.TenantSpec;
import dev.tenantry.api.TenantStatus;
import dev.tenantry.api.Violations;
import dev.tenantry.common.Owned;
import dev.tenantry.model.access.Holding;
import dev.tenantry.model.network.LinkPlan;
import dev.tenantry.model.tenant.ResolvedTenant;
import io.fabric8.kubernetes.api.model.Namespace;
import io.fabric8.kubernetes.client.KubernetesClient;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One tenant, as far as the caller may read it.
 *
 * @param problems errors first
 * @param notShown what the caller was refused, so that an empty list is not taken for "none"
 */
public record Overview(
        String name,
        @Nullable String displayName,
        String phase,
        List<Problem> problems,
        List<Owner> owners,
        List<Place> namespaces,
        @Nullable Integer maxNamespaces,
        List<QuotaUse> quota,
        List<PolicyUse> policies,
        List<ReplicationUse> replications,
        Network network,
        List<Refused> notShown,
        @Nullable String className,
        List<String> overrides,
        @Nullable String parent,
        List<SubTenantStatus> subTenants,
        List<WaiverUse> waivers,
        @Nullable Violations violations,
        List<Member> members,
        List<Holding> guests) {

    public record Network(
            NetworkIsolation.@Nullable Mode isolation,
            boolean enforced,
            String reason,
            String message,
            List<Way> ways,
            List<Link> links) {}

    /** Of an environment, or with none of the whole tenant. */
    public record Way(@Nullable String environment, Egress.Mode egress, List<String> peers, boolean sealed) {}

    public record Link(String namespace, String name, String opens, String state) {}

    /** No namespaces stands for the whole kind. */
    public record Refused(String kind, List<String> namespaces) {}

    /** Those with errors come first, and then those with the most warnings. */
    public static List<Overview> read(KubernetesClient client, List<ResolvedTenant> tenants) {
        TenantObjects seen = TenantObjects.read(client, tenants);
        return tenants.stream()
                .map(tenant -> of(tenant, seen))
                .sorted(comparing((Overview overview) -> !overview.hasErrors())
                        .thenComparing(overview -> -overview.problems().size())
                        .thenComparing(Overview::name))
                .toList();
    }

    public boolean hasErrors() {
        return problems.stream().anyMatch(Problem::isError);
    }

    static Overview of(ResolvedTenant tenant, TenantObjects seen) {
        List<String> names = Place.namesIn(tenant);
        List<Namespace> live =
                names.stream().flatMap(name -> seen.namespace(name).stream()).toList();
        List<Place> places = names.stream()
                .map(name -> Place.of(tenant, name, seen.namespace(name)))
                .sorted(comparing((Place place) -> requireNonNullElse(place.environment(), ""))
                        .thenComparing(Place::name))
                .toList();
        List<QuotaUse> quota = Stream.concat(QuotaUse.ofBudget(tenant), namespaceQuota(tenant, places, seen))
                .toList();
        var standing = Concerns.of(tenant, seen, quota);
        Optional<TenantSpec> spec = tenant.readableSpec();
        return new Overview(
                tenant.name(),
                spec.map(TenantSpec::displayName).orElse(null),
                tenant.reported().map(TenantStatus::phase).map(Enum::name).orElse("Unknown"),
                standing.problems(),
                spec.map(TenantSpec::owners).orElse(List.of()),
                places,
                spec.map(TenantSpec::selfService)
                        .map(SelfService::maxNamespaces)
                        .orElse(null),
                quota,
                PolicyUse.in(live.stream()),
                standing.replications(),
                network(tenant, seen.links().in(names)),
                refused(names, seen),
                tenant.className().orElse(null),
                tenant.overrides(),
                tenant.parent().orElse(null),
                tenant.reported().map(TenantStatus::subTenants).orElse(List.of()),
                standing.waivers(),
                tenant.reported().map(TenantStatus::violations).orElse(null),
                Stream.concat(spec.stream().flatMap(found -> found.members().stream()), tenant.ended().stream())
                        .toList(),
                seen.guestsOf(tenant));
    }

    private static Stream<QuotaUse> namespaceQuota(ResolvedTenant tenant, List<Place> places, TenantObjects seen) {
        return places.stream()
                .filter(place -> tenant.readableSpec().isPresent())
                .flatMap(place -> seen.quotas()
                        .in(List.of(place.name()))
                        .filter(Owned::isMarked)
                        .flatMap(live -> QuotaUse.ofNamespace(tenant.in(place.name(), place.environment()), live)));
    }

    private static Network network(ResolvedTenant tenant, Stream<NetworkLink> own) {
        List<Way> ways = tenant.readableSpec().stream()
                .flatMap(spec -> tenant.inEachEnvironment(tenant.name()).stream())
                .filter(place -> place.egress().restricts() || place.isSealed())
                .map(place -> new Way(
                        place.environment(),
                        requireNonNullElse(place.egress().mode(), Egress.Mode.Open),
                        place.peers(),
                        place.isSealed()))
                .toList();
        List<Link> links = own.filter(link -> link.specProblem().isEmpty())
                .map(link -> new Link(
                        link.getMetadata().getNamespace(),
                        link.name(),
                        LinkPlan.describe(link.getSpec(), link.getSpec().from()),
                        link.reported()
                                .flatMap(Reported::ready)
                                .map(Condition::reason)
                                .orElse("Unknown")))
                .toList();
        var isolation = tenant.readableSpec()
                .map(spec -> spec.networkIsolation().mode())
                .orElse(null);
        return TenantProblems.condition(tenant, TenantStatus.NETWORK_POLICY_ENFORCED)
                .map(enforced ->
                        new Network(isolation, enforced.holds(), enforced.reason(), enforced.message(), ways, links))
                .orElseGet(() ->
                        new Network(isolation, false, "Unknown", "the operator has not reported yet", ways, links));
    }

    private static List<Refused> refused(List<String> names, TenantObjects seen) {
        var refused = new ArrayList<>(List.of(
                new Refused(
                        "Namespace",
                        names.stream()
                                .filter(name -> seen.namespace(name).isEmpty())
                                .toList()),
                new Refused("ResourceQuota", seen.quotas().refused(names)),
                new Refused("TenantResource", seen.replications().refused(names)),
                new Refused("RegistryTarget", seen.registryTargets().refused(names)),
                new Refused("Registry", seen.registries().refused(names)),
                new Refused("RegistryBinding", seen.registryBindings().refused(names)),
                new Refused("NetworkLink", seen.links().refused(names))));
        refused.removeIf(each -> each.namespaces().isEmpty());
        if (seen.globalReplications().isEmpty()) {
            refused.add(new Refused("GlobalTenantResource", List.of()));
        }
        if (seen.policies().isEmpty()) {
            refused.add(new Refused("TenantPolicy", List.of()));
        }
        return refused;
    }
}
