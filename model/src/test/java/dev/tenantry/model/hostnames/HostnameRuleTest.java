package dev.tenantry.model.hostnames;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tenantry.api.Keys;
import dev.tenantry.api.TenantNamespace;
import dev.tenantry.api.TenantPolicy;
import dev.tenantry.model.hostnames.HostnameUses.Use;
import dev.tenantry.model.policy.BuiltInOptions;
import dev.tenantry.model.policy.CompiledRules;
import dev.tenantry.model.policy.Hostnames;
import dev.tenantry.model.policy.Resolver;
import dev.tenantry.model.policy.Rule;
import dev.tenantry.model.policy.WaiverSet;
import dev.tenantry.testing.Yaml;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HostnameRuleTest {
    private static final Hostnames.Kind INGRESS = new Hostnames.Kind("networking.k8s.io", "ingresses");

    private final HostnameUses stored = new HostnameUses();

    /** A namespace is its own tenant, but for {@code platform}. */
    private final HostnameRule rule = new HostnameRule(
            stored,
            name -> name.equals("platform")
                    ? Map.of()
                    : Map.of(Keys.TENANT, name, Hostnames.UNIQUE, Hostnames.REFUSES));

    @ParameterizedTest
    @CsvSource({
        "a.x.io, wind, a.x.io, true",
        "a.x.io, solar, a.x.io, false",
        "*.x.io, wind, b.a.x.io, true",
        "*.x.io, wind, x.io, false",
        "*.x.io, wind, ax.io, false",
        "b.a.x.io, wind, *.x.io, true",
        "*.a.x.io, wind, *.x.io, true",
        "*.x.io, wind, *.a.x.io, true",
        "ax.io, wind, *.x.io, false",
        "a.x.io, platform, a.x.io, true",
        "*.x.io, platform, a.x.io, false"
    })
    void aNameOverlapsItselfAndTheWildcardsAboveIt(String held, String holder, String wanted, boolean refused) {
        var use = new Use(held, holder, false);
        var promised = new HostnameUses();
        promised.add(use);
        assertThat(rule.refusalOf(new Use(wanted, "solar", false), promised).isPresent())
                .isEqualTo(refused);
        stored.add(use);
        assertThat(rule.refusalOf(new Use(wanted, "solar", false), new HostnameUses())
                        .isPresent())
                .isEqualTo(refused);
        stored.remove(use);
        assertThat(rule.refusalOf(new Use(wanted, "solar", false), new HostnameUses()))
                .isEmpty();
    }

    @Test
    void aTenantKeepsANameThatItSharedBeforeTheRuleAndARefusalSaysHowNamesMeet() {
        Stream.of(new Use("a.x.io", "wind", false), new Use("a.x.io", "solar", false), new Use("*.y.io", "wind", false))
                .forEach(stored::add);
        Function<String, String> refusal = name ->
                rule.refusalOf(new Use(name, "tide", false), new HostnameUses()).orElseThrow();

        assertThat(rule.refusalOf(new Use("a.x.io", "solar", false), new HostnameUses()))
                .isEmpty();
        assertThat(refusal.apply("a.x.io")).contains("\"a.x.io\" is in use");
        assertThat(refusal.apply("b.y.io")).contains("is under a wildcard");
        assertThat(refusal.apply("*.x.io")).contains("overlaps a name");
    }

    @Test
    void aNameIsInUseUntilItsLastObjectIsGone() {
        var use = new Use("a.x.io", "wind", false);
        stored.add(use);
        stored.add(use);

        stored.remove(use);
        assertThat(stored.all()).containsExactly(use);
        stored.remove(use);
        assertThat(stored.all()).isEmpty();
    }

    @Test
    void aPromiseEndsWhenItsObjectIsSeenOrCanNoLongerCome() {
        Promises made = Promises.NONE.with("u", new Promises.Promise(INGRESS, "solar", 2, List.of("a.x.io"), 0));
        Instant soon = Instant.EPOCH.plusSeconds(1);
        assertThat(made.settled(uid -> Optional.of(new Promises.Sighting(1, 7)), soon))
                .isEqualTo(made);
        assertThat(made.settled(uid -> Optional.empty(), Instant.ofEpochSecond(39)))
                .isEqualTo(made);
        assertThat(made.settled(uid -> Optional.empty(), Instant.ofEpochSecond(40)))
                .isEqualTo(Promises.NONE);
        Promises kept = made.settled(uid -> Optional.of(new Promises.Sighting(2, 9)), soon);
        assertThat(kept).isEqualTo(new Promises(Map.of(), Map.of("ingresses", 9L)));
        assertThat(kept.storedAt(9)).isEqualTo(kept);
        assertThat(kept.storedAt(8)).as("restored into a younger cluster").isEqualTo(Promises.NONE);
    }

    @ParameterizedTest
    @CsvSource({"true", "false"})
    void aNarrowerPolicyNeitherLiftsItNorBringsIt(boolean unique) {
        List<TenantPolicy> policies = Stream.of(
                        "scope: {platformWide: {}}, options: {hostname: {mode: allowList, values: [a.io], unique: "
                                + unique + "}}",
                        "scope: {tenant: {tenantRef: {name: solar}}}, options: {hostname: {mode: allowList, values: [b.io]}}")
                .map(spec -> Yaml.parse(
                        "{metadata: {name: p}, spec: {enforcement: Deny, " + spec + "}}", TenantPolicy.class))
                .toList();
        List<Rule> rules = Resolver.of(BuiltInOptions.ALL, policies, WaiverSet.NONE)
                .resolve(TenantNamespace.of(Yaml.tenant("solar", "{}"), "solar-a", Map.of()));

        assertThat(rules).anyMatch(found -> found.values().equals(List.of("b.io")));
        assertThat(CompiledRules.write(rules).labels().get(Hostnames.UNIQUE))
                .isEqualTo(unique ? Hostnames.REFUSES : null);
    }
}
