package dev.tenantry.model.audit;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.tenantry.common.ResourceType;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ReportPlannerTest {
    private static final ResourceType REPORTS = new ResourceType("openreports.io/v1alpha1", "Report", "reports", true);

    @Test
    void aReportOfTenThousandIsSmallAndCountsThemAll() {
        JsonNode report = ReportPlanner.plan(REPORTS, offenders(10_000));
        assertThat(report.path("summary").toString()).isEqualTo("{\"fail\":10000,\"warn\":0}");
        assertThat(report.path("results")).hasSize(ReportPlanner.MOST_RESULTS);
        assertThat(report.toString().length()).isLessThan(300 << 10);
        assertThat(report.path("metadata"))
                .isEqualTo(ReportPlanner.plan(REPORTS, offenders(10_000)).path("metadata"))
                .isNotEqualTo(ReportPlanner.plan(REPORTS, offenders(9_999)).path("metadata"));
    }

    private static List<Audit.Offender> offenders(int count) {
        var breach = new Breach(Breach.Source.policy, "p".repeat(253), "image", "", true, "m".repeat(5000));
        return IntStream.range(0, count)
                .mapToObj(i -> new Audit.Offender(
                        "solar", new TopOwner("solar-dev", "Pod", "n".repeat(240) + i, "v1"), true, 1, List.of(breach)))
                .toList();
    }

    @Test
    void whatAReportSaysOfGuardrailsIsReadBack() {
        var web = new TopOwner("solar-prod", "Deployment", "web", "apps/v1");
        var ofGuardrail = new Breach(Breach.Source.guardrail, "no-latest", "no-latest", "", true, "no latest tag");
        var ofPolicy = new Breach(Breach.Source.policy, "images", "image", "redis", false, "not redis");
        JsonNode report = ReportPlanner.plan(
                new ResourceType("openreports.io/v1alpha1", "Report", "reports", true),
                List.of(new Audit.Offender("solar", web, true, 2, List.of(ofPolicy, ofGuardrail))));

        assertThat(report.findValuesAsText("policy")).containsExactlyInAnyOrder("images", "no-latest");
        assertThat(ReportPlanner.guardrailsIn(report, "solar"))
                .containsExactly(new Audit.Offender("solar", web, true, 0, List.of(ofGuardrail)));
    }
}
