package dev.tenantry.model.policy;

import static java.util.Comparator.comparing;
import static java.util.stream.Collectors.groupingBy;

import dev.tenantry.api.TenantNamespace;
import dev.tenantry.api.Waiver;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;

/** The readable Waivers, by tenant, and what they open at one moment. */
public record WaiverSet(Function<String, List<Waiver>> ofTenant, Instant now) {
    public static final WaiverSet NONE = new WaiverSet(tenant -> List.of(), Instant.EPOCH);

    /** No Waiver lifts it. */
    public static final String ALWAYS_ON = "anonymous-bindings";

    /** The namespaces are written into the guardrail, which has only so much room. */
    public static final int MOST_LIFTED = 500;

    public static WaiverSet of(List<Waiver> all, Instant now) {
        var byTenant = all.stream()
                .filter(waiver -> waiver.specProblem().isEmpty())
                .collect(groupingBy(waiver -> waiver.getSpec().tenantRef().name()));
        return new WaiverSet(tenant -> byTenant.getOrDefault(tenant, List.of()), now);
    }

    public boolean hasEnded(Waiver waiver) {
        return !waiver.getSpec().end().isAfter(now);
    }

    /** Those that end last come first. */
    List<Rule.Waived> on(TenantNamespace namespace, Option option) {
        return covering(namespace)
                .flatMap(waiver -> Stream.ofNullable(waiver.getSpec().options().get(option.name()))
                        .map(allowed -> allowed.values().stream()
                                .flatMap(value ->
                                        option
                                                .comparison()
                                                .canonical(
                                                        namespace.placeholders().fill(value))
                                                .stream())
                                .toList())
                        .filter(values -> !values.isEmpty())
                        .map(values -> new Rule.Waived(
                                waiver.name(),
                                hasEnded(waiver) ? List.of() : values,
                                waiver.getSpec().end().toString())))
                .toList();
    }

    /** For each guardrail, the namespaces in which it does not apply, and until when. */
    public Map<String, Map<String, String>> lifted(Stream<TenantNamespace> namespaces) {
        var lifted = new TreeMap<String, Map<String, String>>();
        namespaces
                .sorted(comparing(TenantNamespace::name))
                .forEach(namespace -> covering(namespace)
                        .filter(waiver -> !hasEnded(waiver))
                        .forEach(waiver -> waiver.getSpec().guardrails().stream()
                                .filter(name -> !name.equals(ALWAYS_ON))
                                .map(name -> lifted.computeIfAbsent(name, any -> new TreeMap<>()))
                                .filter(until -> until.size() < MOST_LIFTED)
                                .forEach(until -> until.putIfAbsent(
                                        namespace.name(), waiver.getSpec().end().toString()))));
        return lifted;
    }

    private Stream<Waiver> covering(TenantNamespace namespace) {
        return ofTenant.apply(namespace.tenant().name()).stream()
                .filter(waiver -> waiver.getSpec().covers(namespace))
                .sorted(comparing((Waiver waiver) -> waiver.getSpec().end())
                        .reversed()
                        .thenComparing(Waiver::name));
    }
}
