package dev.tenantry.inspect.overview;

import static java.util.Comparator.comparing;

import dev.tenantry.api.Waiver;
import dev.tenantry.api.WaiverSpec;
import dev.tenantry.model.policy.CompiledRules;
import dev.tenantry.model.policy.WaiverSet;
import dev.tenantry.model.tenant.ResolvedTenant;
import io.fabric8.kubernetes.api.model.Namespace;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A Waiver in force.
 *
 * @param opens its options and guardrails
 * @param reason none if the caller may not read Waivers, and knows it only from the rules on the namespaces
 */
public record WaiverUse(
        String name,
        String expires,
        List<String> opens,
        @Nullable String reason) {
    private static final Duration SOON = Duration.ofDays(7);

    /** Those that end first come first. */
    static List<WaiverUse> of(ResolvedTenant tenant, Optional<WaiverSet> all, List<Namespace> namespaces, Instant now) {
        return all.map(waivers ->
                        waivers.ofTenant().apply(tenant.name()).stream().map(WaiverUse::of))
                .orElseGet(() -> onRules(namespaces))
                .filter(use -> Instant.parse(use.expires).isAfter(now))
                .sorted(comparing(WaiverUse::expires).thenComparing(WaiverUse::name))
                .toList();
    }

    Optional<Problem> ending(Instant now) {
        return Optional.of(Problem.warning(
                        "waiver/" + name,
                        "WaiverEnding",
                        "it ends at " + expires + ", and with it the exception for " + String.join(", ", opens)))
                .filter(any -> Instant.parse(expires).isBefore(now.plus(SOON)));
    }

    private static WaiverUse of(Waiver waiver) {
        WaiverSpec spec = waiver.getSpec();
        return new WaiverUse(
                waiver.name(),
                spec.end().toString(),
                Stream.concat(spec.options().keySet().stream().sorted(), spec.guardrails().stream())
                        .toList(),
                spec.reason());
    }

    private static Stream<WaiverUse> onRules(List<Namespace> namespaces) {
        var options = new HashMap<List<String>, Set<String>>();
        namespaces.stream()
                .flatMap(namespace -> CompiledRules.read(namespace.getMetadata().getAnnotations()).stream())
                .forEach(rule -> rule.waivers()
                        .forEach(waived -> options.computeIfAbsent(
                                        List.of(waived.name(), waived.expires()), any -> new TreeSet<>())
                                .add(rule.option())));
        return options.entrySet().stream()
                .map(each ->
                        new WaiverUse(each.getKey().get(0), each.getKey().get(1), List.copyOf(each.getValue()), null));
    }
}
