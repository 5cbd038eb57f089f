package dev.tenantry.inspect.overview;

import static java.util.Comparator.comparing;

import dev.tenantry.model.tenant.ResolvedTenant;
import io.fabric8.kubernetes.api.model.Namespace;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/** What is wrong in one tenant, errors first, with the replications and Waivers that were looked at for that. */
record Concerns(List<Problem> problems, List<ReplicationUse> replications, List<WaiverUse> waivers) {
    static Concerns of(ResolvedTenant tenant, TenantObjects seen, List<QuotaUse> quota) {
        List<String> names = Place.namesIn(tenant);
        List<Namespace> live =
                names.stream().flatMap(name -> seen.namespace(name).stream()).toList();
        List<ReplicationUse> replications = Stream.concat(
                        seen.globalReplications().orElse(List.of()).stream()
                                .flatMap(each -> ReplicationUse.of(each, tenant).stream()),
                        seen.replications().in(names).map(ReplicationUse::of))
                .toList();
        List<WaiverUse> waivers = WaiverUse.of(tenant, seen.waiversInForce(), live, seen.now());
        List<Problem> problems = Stream.of(
                        waivers.stream().flatMap(waiver -> waiver.ending(seen.now()).stream()),
                        TenantProblems.of(tenant),
                        TenantProblems.ofQuota(tenant, quota),
                        live.stream().flatMap(namespace -> TenantProblems.ofNamespace(namespace).stream()),
                        PolicyUse.problems(tenant, seen.policies().orElse(List.of())),
                        replications.stream().flatMap(each -> each.problem().stream()),
                        Stream.of(seen.registryTargets(), seen.registries(), seen.registryBindings(), seen.links())
                                .flatMap(kind -> kind.in(names))
                                .flatMap(object -> Problem.unready(object).stream()))
                .flatMap(Function.identity())
                .sorted(comparing(Problem::severity))
                .toList();
        return new Concerns(problems, replications, waivers);
    }
}
