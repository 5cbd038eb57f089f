package dev.tenantry.model.policy;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tenantry.api.TenantNamespace;
import dev.tenantry.api.Waiver;
import dev.tenantry.model.tenant.ResolvedTenant;
import dev.tenantry.testing.Yaml;
import java.time.Instant;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WaiverSetTest {
    private static final Instant END = Instant.parse("2030-01-01T00:00:00Z");
    private static final ResolvedTenant SOLAR = ResolvedTenant.of(Yaml.tenant("solar", "{}"));
    private static final TenantNamespace PLACE = SOLAR.in("solar-a", null);

    @ParameterizedTest
    @CsvSource({"499, 499", "500, 500", "501, 500"})
    void aGuardrailIsLiftedInNoMoreNamespacesThanTheLimit(int namespaces, int lifted) {
        var found = WaiverSet.of(List.of(waiver("guardrails: [tags]")), Instant.EPOCH)
                .lifted(IntStream.range(0, namespaces).mapToObj(i -> SOLAR.in("n" + i, null)));

        assertThat(found.get("tags")).hasSize(lifted);
    }

    @Test
    void anEndedWaiverLiftsNothingAndNoneLiftsTheGuardrailThatIsAlwaysOn() {
        Waiver waiver = waiver("guardrails: [tags, anonymous-bindings]");

        assertThat(WaiverSet.of(List.of(waiver), END.minusSeconds(1)).lifted(Stream.of(PLACE)))
                .containsOnlyKeys("tags");
        assertThat(WaiverSet.of(List.of(waiver), END).lifted(Stream.of(PLACE))).isEmpty();
    }

    @Test
    void aWaiverThatCannotBeReadIsLeftOut() {
        Waiver unreadable = Yaml.parse("{metadata: {name: bad}, spec: {guardrails: [all]}}", Waiver.class);

        assertThat(WaiverSet.of(List.of(unreadable, waiver("guardrails: [tags]")), Instant.EPOCH)
                        .lifted(Stream.of(PLACE)))
                .containsOnlyKeys("tags");
    }

    @Test
    void aWaiverWithoutAValueThatCanBeReadOpensNothing() {
        Function<String, List<Rule.Waived>> opened = value -> WaiverSet.of(
                        List.of(waiver("options: {external-ip: {values: ['" + value + "']}}")), Instant.EPOCH)
                .on(PLACE, BuiltInOptions.ALL.get("external-ip"));

        assertThat(opened.apply("no address")).isEmpty();
        assertThat(opened.apply("192.0.2.0/24"))
                .containsExactly(new Rule.Waived("w", List.of("192.0.2.0/24"), END.toString()));
    }

    private static Waiver waiver(String opens) {
        return Yaml.parse(
                "{metadata: {name: w}, spec: {tenantRef: {name: solar}, %s, reason: r, expires: '%s'}}"
                        .formatted(opens, END),
                Waiver.class);
    }
}
