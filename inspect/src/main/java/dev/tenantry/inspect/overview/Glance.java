package dev.tenantry.inspect.overview;

import static java.util.Comparator.comparing;
import static java.util.Objects.requireNonNullElse;

import dev.tenantry.api.TenantStatus;
import dev.tenantry.api.Violations;
import dev.tenantry.model.tenant.BirthMarks;
import dev.tenantry.model.tenant.ResolvedTenant;
import io.fabric8.kubernetes.client.KubernetesClient;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * One tenant in a line.
 *
 * @param fullest the key of its budget that is used most
 * @param ends of its members, Waivers and namespaces, the next first
 */
public record Glance(ResolvedTenant tenant, List<Problem> problems, Optional<QuotaUse> fullest, List<End> ends) {
    public record End(String what, Instant at) {}

    /** It makes no request for any one tenant, and so misses what only a namespace or its quota would show. */
    public static List<Glance> read(KubernetesClient client, List<ResolvedTenant> tenants) {
        TenantObjects seen = TenantObjects.skim(client, tenants);
        return tenants.stream().map(tenant -> of(tenant, seen)).toList();
    }

    private static Glance of(ResolvedTenant tenant, TenantObjects seen) {
        List<QuotaUse> budget = QuotaUse.ofBudget(tenant).toList();
        var concerns = Concerns.of(tenant, seen, budget);
        Stream<End> members = tenant.temporaryMembers()
                .flatMap(member -> member.end().stream().map(end -> new End("Access of " + member.name(), end)));
        Stream<End> waivers = concerns.waivers().stream()
                .map(waiver -> new End("Waiver " + waiver.name(), Instant.parse(waiver.expires())));
        Stream<End> namespaces = Place.namesIn(tenant).stream()
                .flatMap(
                        name -> seen
                                .namespace(name)
                                .flatMap(BirthMarks::endOf)
                                .map(end -> new End("Namespace " + name, end))
                                .stream());
        return new Glance(
                tenant,
                concerns.problems(),
                budget.stream().max(comparing(use -> requireNonNullElse(use.percent(), 0))),
                Stream.of(members, waivers, namespaces)
                        .flatMap(Function.identity())
                        .sorted(comparing(End::at))
                        .toList());
    }

    public int violations() {
        return tenant.reported()
                .map(TenantStatus::violations)
                .map(Violations::count)
                .orElse(0);
    }

    public int namespaces() {
        return tenant.reported().map(TenantStatus::namespaceCount).orElse(0);
    }
}
