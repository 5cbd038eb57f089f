package dev.tenantry.model.audit;

import static java.util.Comparator.comparing;
import static java.util.stream.Collectors.toMap;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.tenantry.api.Keys;
import dev.tenantry.common.ClusterReader;
import dev.tenantry.common.Installation;
import dev.tenantry.common.Memo;
import dev.tenantry.model.definitions.Definitions;
import dev.tenantry.model.tenant.ResolvedTenant;
import io.fabric8.kubernetes.api.model.Namespace;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.TreeSet;

/**
 * The existing objects that today's rules would refuse or warn of.
 *
 * @param offenders those that would be refused first
 */
public record Audit(List<Offender> offenders, List<String> notJudged) {
    /** {@code pods} counts those of its Pods that are at fault themselves. */
    public record Offender(
            String tenant, @JsonUnwrapped TopOwner object, boolean refused, int pods, List<Breach> breaches) {}

    /**
     * Goes by the rules that the namespaces carry.
     *
     * @param all gives the OptionTypes, Guardrails and Waivers
     * @param wholeCluster whether to hold what is outside these namespaces against the guardrails too
     */
    public static Audit of(
            ClusterReader cluster,
            Definitions all,
            List<ResolvedTenant> tenants,
            List<Namespace> namespaces,
            boolean wholeCluster,
            Installation installation) {
        var notJudged = new TreeSet<String>();
        var judge = new Judge(cluster, all, installation, notJudged::add);
        Map<String, Namespace> byName = namespaces.stream()
                .collect(toMap(namespace -> namespace.getMetadata().getName(), namespace -> namespace));
        Map<String, ResolvedTenant> readable = tenants.stream()
                .filter(tenant -> tenant.specProblem().isEmpty())
                .collect(toMap(ResolvedTenant::name, tenant -> tenant));
        // Lists come namespace by namespace, so remembering the last one is enough.
        var standards = new Memo<String, Standard>(name -> Optional.ofNullable(byName.get(name))
                .map(namespace -> Standard.of(
                        namespace,
                        Keys.tenantOf(namespace).map(readable::get).map(tenant -> tenant.place(namespace)),
                        all.resolver().waivers()))
                .orElse(Standard.NO_TENANT));
        var tallies = new TreeMap<TopOwner, Tally>();
        var alike = new HashMap<Breach, Breach>();
        new ObjectWalk<Breach>(
                        cluster,
                        Optional.of(byName.keySet()).filter(any -> !wholeCluster),
                        examined -> judge.judge(standards.get(examined.namespace()), examined),
                        (owner, breaches, isPod) -> tallies.computeIfAbsent(owner, any -> new Tally())
                                .add(
                                        breaches.stream()
                                                .map(breach -> alike.computeIfAbsent(breach, first -> first))
                                                .toList(),
                                        isPod),
                        notJudged::add)
                .walk(judge.resources(byName.keySet().stream().map(standards::get)));
        return new Audit(
                tallies.entrySet().stream()
                        .map(tally -> tally.getValue()
                                .of(
                                        Optional.ofNullable(byName.get(
                                                        tally.getKey().namespace()))
                                                .flatMap(Keys::tenantOf)
                                                .orElse(""),
                                        tally.getKey()))
                        .sorted(comparing(offender -> !offender.refused()))
                        .toList(),
                List.copyOf(notJudged));
    }

    public long refused() {
        return offenders.stream().filter(Offender::refused).count();
    }
}
