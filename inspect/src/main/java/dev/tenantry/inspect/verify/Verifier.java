package dev.tenantry.inspect.verify;

import static java.util.stream.Collectors.joining;

import dev.tenantry.api.Durations;
import dev.tenantry.api.Json;
import dev.tenantry.api.Waiver;
import dev.tenantry.api.WaiverSpec;
import dev.tenantry.common.ResourceType;
import dev.tenantry.model.tenant.ResolvedTenant;
import dev.tenantry.runtime.client.Discovery;
import io.fabric8.kubernetes.client.KubernetesClient;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Runs every check against a live cluster. */
public final class Verifier {
    private Verifier() {}

    /** With {@code only}, it checks that tenant's own guards, what it can do to the others, and what they can do to it. */
    public static Verification verify(
            KubernetesClient client,
            @Nullable String only,
            Optional<PacketProbe> probe,
            Clock clock,
            Consumer<String> progress) {
        Instant start = clock.instant();
        var api = new ClusterApi(client);
        try (var workers = new Workers(clock, progress)) {
            Tenancy tenancy = Snapshot.readTenancy(api);
            List<ResolvedTenant> chosen = choose(tenancy, only);
            workers.report("reading bindings, policies and Pods");
            Snapshot cluster = Snapshot.read(api, tenancy, start);
            List<ResolvedTenant> readable = chosen.stream()
                    .filter(tenant -> tenant.specProblem().isEmpty())
                    .toList();

            var findings = new ArrayList<>(new AccessCheck(cluster, api::review).run(names(chosen), workers));
            var discovery = new Discovery(client);
            var options = new OptionAttempts(cluster, new Samples(api, discovery));
            findings.addAll(
                    workers.each("admission, tenants", readable, new AdmissionCheck(cluster, options, api)::run));
            cluster.waivers().stream()
                    .filter(waiver ->
                            names(chosen).contains(waiver.getSpec().tenantRef().name()))
                    .forEach(waiver -> findings.add(exception(waiver, start)));
            var leftovers = new LeftoverCheck(cluster, api, start);
            chosen.stream().flatMap(leftovers::overdueBindings).forEach(findings::add);
            leftovers
                    .claimableVolumes()
                    .filter(finding -> names(chosen).stream().anyMatch(finding::concerns))
                    .forEach(findings::add);
            findings.addAll(new NetworkCheck(cluster).run(readable, only, workers));
            var served = new HashMap<String, Boolean>();
            var seals = new SealCheck(
                    cluster,
                    (group, plural) -> served.computeIfAbsent(
                            ResourceType.resource(group, plural),
                            kind -> discovery.byPlural(group, plural).isPresent()));
            readable.forEach(tenant -> findings.addAll(seals.run(tenant)));
            probe.stream()
                    .flatMap(found -> found.run(client, cluster, withANeighbour(tenancy, readable), progress).stream())
                    .filter(finding -> only == null || finding.concerns(only) || !finding.sent())
                    .forEach(findings::add);
            readable.forEach(tenant ->
                    findings.addAll(QuotaCheck.run(tenant, tenancy.namespacesOf(tenant.name()), cluster.slices())));
            chosen.forEach(tenant -> tenant.specProblem()
                    .ifPresent(problem -> Stream.of(Area.values())
                            .forEach(area -> findings.add(Finding.About.by(tenant.name(), area, "spec")
                                    .notProven(
                                            "the Tenant cannot be read: " + problem,
                                            "Correct its spec.",
                                            "Tenant " + tenant.name())))));
            return Verification.of(
                    client.getMasterUrl().toString(), start, names(chosen), names(tenancy.tenants()), findings);
        }
    }

    /** Only who can connect to whom. That takes a few lists, and no request for each tenant. */
    public static List<Finding> network(KubernetesClient client, Clock clock) {
        var api = new ClusterApi(client);
        Tenancy tenancy = Snapshot.readTenancy(api);
        try (var workers = new Workers(clock, progress -> {})) {
            return new NetworkCheck(Snapshot.read(api, tenancy, clock.instant()))
                    .run(
                            tenancy.tenants().stream()
                                    .filter(tenant -> tenant.specProblem().isEmpty())
                                    .toList(),
                            null,
                            workers);
        }
    }

    /** A single tenant has nobody to send to. */
    private static List<ResolvedTenant> withANeighbour(Tenancy tenancy, List<ResolvedTenant> tenants) {
        return tenants.size() != 1
                ? tenants
                : Stream.concat(
                                tenants.stream(),
                                tenancy
                                        .neighbourOf(tenants.get(0).name(), names(tenants))
                                        .flatMap(tenancy::holderOf)
                                        .flatMap(tenancy::tenant)
                                        .filter(other -> other.specProblem().isEmpty())
                                        .stream())
                        .toList();
    }

    private static Finding exception(Waiver waiver, Instant now) {
        WaiverSpec spec = waiver.getSpec();
        return Finding.About.by(spec.tenantRef().name(), Area.admission, "waiver/" + waiver.name())
                .intended("Waiver %s opens %s until %s, which is in %s: %s"
                        .formatted(
                                waiver.name(),
                                Stream.concat(spec.options().keySet().stream().sorted(), spec.guardrails().stream())
                                        .collect(joining(", ")),
                                spec.end(),
                                Durations.roughly(Duration.between(now, spec.end())),
                                spec.reason()));
    }

    private static List<ResolvedTenant> choose(Tenancy tenancy, @Nullable String only) {
        if (only != null) {
            return List.of(tenancy.tenant(only)
                    .orElseThrow(() -> new IllegalArgumentException("tenant " + Json.write(only) + " does not exist")));
        }
        if (tenancy.tenants().isEmpty()) {
            throw new IllegalArgumentException("the cluster has no tenants, so there is nothing to verify");
        }
        return tenancy.tenants();
    }

    private static List<String> names(List<ResolvedTenant> tenants) {
        return tenants.stream().map(ResolvedTenant::name).toList();
    }
}
