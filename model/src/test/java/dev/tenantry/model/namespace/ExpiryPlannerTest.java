package dev.tenantry.model.namespace;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tenantry.api.Keys;
import dev.tenantry.model.tenant.BirthMarks;
import dev.tenantry.model.tenant.ResolvedTenant;
import dev.tenantry.testing.Yaml;
import io.fabric8.kubernetes.api.model.Namespace;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ExpiryPlannerTest {
    private static final Instant NOW = Instant.parse("2027-01-10T00:00:00Z");
    private static final String SPEC =
            "environments: [{name: preview, expiresAfter: 8d}, {name: dev}], defaultEnvironment: dev";

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            solar/preview | 2027-01-13T00:00:00Z      |                                 | true  | Await[end=2027-01-13T00:00:00Z, next=2027-01-12T00:00:00Z, warns=false]
            solar/preview | 2027-01-10T02:00:00+01:00 |                                 | false | Await[end=2027-01-10T01:00:00Z, next=2027-01-10T01:00:00Z, warns=true]
            solar/preview | 2027-01-10T00:00:00Z      |                                 | true  | Delete[]
            solar/preview | 2026-01-01T00:00:00Z      |                                 | false | Postpone[until=2027-01-10T01:00:00Z]
            solar/preview | 2026-01-01T00:00:00Z      | cordoned: true                  | true  | Leave[]
            solar/preview | 2026-01-01T00:00:00Z      | className: missing              | true  | Leave[]
            solar/preview | 2026-01-01                |                                 | true  | Leave[]
            solar/preview | 0001-01-01T00:00:00Z      |                                 | true  | Leave[]
            solar/preview |                           |                                 | true  | Leave[]
                          | 2026-01-01T00:00:00Z      |                                 | true  | Leave[]
            solar/preview | 2026-01-01T00:00:00Z      | namespaces: [{name: solar-pr}]  | true  | Unmark[keys=[tenantry.dev/expires-at]]
            solar/dev     | 2026-01-01T00:00:00Z      |                                 | true  | Unmark[keys=[tenantry.dev/made-in, tenantry.dev/made-by, tenantry.dev/expires-at]]
            wind/preview  | 2026-01-01T00:00:00Z      |                                 | true  | Unmark[keys=[tenantry.dev/made-in, tenantry.dev/made-by, tenantry.dev/expires-at]]
            """)
    void onlyAnEndThatWasSeenComingDeletes(String madeIn, String end, String more, boolean seenComing, String step) {
        Namespace namespace = NamespaceMarks.blank("solar-pr");
        namespace.getMetadata().getLabels().putAll(Map.of(Keys.TENANT, "solar", Keys.ENVIRONMENT, "preview"));
        namespace.getMetadata().getAnnotations().compute(Keys.MADE_IN, (key, none) -> madeIn);
        namespace.getMetadata().getAnnotations().compute(Keys.EXPIRES_AT, (key, none) -> end);
        var planner = new ExpiryPlanner(Duration.ofHours(1));
        assertThat(planner.plan(
                        namespace,
                        Optional.of(ResolvedTenant.of(
                                Yaml.tenant("solar", "{" + SPEC + (more == null ? "" : ", " + more) + "}"))),
                        seenComing,
                        NOW))
                .hasToString(step);
        assertThat(planner.plan(namespace, Optional.empty(), seenComing, NOW))
                .isNotInstanceOf(ExpiryPlanner.Delete.class);
    }

    @Test
    void aNamespaceInAnEnvironmentThatIsGoneOrThatHasMovedHasNoEndToCarryOut() {
        Namespace namespace = NamespaceMarks.blank("solar-pr");
        namespace.getMetadata().getLabels().putAll(Map.of(Keys.TENANT, "solar", Keys.ENVIRONMENT, "gone"));
        namespace
                .getMetadata()
                .getAnnotations()
                .putAll(Map.of(Keys.MADE_IN, "solar/gone", Keys.EXPIRES_AT, "2026-01-01T00:00:00Z"));

        assertThat(new ExpiryPlanner(Duration.ofHours(1))
                        .plan(
                                namespace,
                                Optional.of(ResolvedTenant.of(Yaml.tenant("solar", "{" + SPEC + "}"))),
                                true,
                                NOW))
                .isEqualTo(new ExpiryPlanner.Leave());
        assertThat(BirthMarks.endOf(namespace)).isPresent();
        namespace.getMetadata().getLabels().put(Keys.TENANT, "wind");
        assertThat(BirthMarks.endOf(namespace)).isEmpty();
    }
}
