package dev.tenantry.console.pages;

import static java.util.Comparator.comparing;

import dev.tenantry.api.Tenant;
import dev.tenantry.console.web.Result;
import dev.tenantry.console.web.Visit;
import dev.tenantry.inspect.verify.Finding;
import dev.tenantry.inspect.verify.HtmlReport;
import dev.tenantry.inspect.verify.Standing;
import dev.tenantry.inspect.verify.Verification;
import dev.tenantry.inspect.verify.Verifier;
import java.time.Clock;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Optional;

/**
 * Who can reach whom. It shows what the network's policies allow, and on request all of {@code verify}'s evidence.
 *
 * @param only the tenant that it is narrowed to, or empty
 * @param findings all but those that simply passed, the worst first
 */
public record IsolationPage(
        String only,
        List<String> tenants,
        ReachPicture picture,
        List<Finding> findings,
        Optional<Verification> evidence)
        implements Result.View {
    public static final int MOST_FINDINGS = 200;

    public static Result answer(Visit visit) {
        String only = visit.text("tenant").isEmpty() ? "" : visit.tenant().name();
        Clock clock = Clock.fixed(visit.now(), ZoneOffset.UTC);
        List<String> tenants = visit.client().resources(Tenant.class).list().getItems().stream()
                .map(Tenant::name)
                .toList();
        if (!visit.submits() || tenants.isEmpty()) {
            return of(only, tenants, Verifier.network(visit.client(), clock), Optional.empty());
        }
        Verification report =
                Verifier.verify(visit.client(), only.isEmpty() ? null : only, Optional.empty(), clock, progress -> {});
        return visit.text("action").equals("download")
                ? new Result.Download(
                        "isolation.html", "text/html", HtmlReport.render(report.on("the console's cluster")))
                : of(only, tenants, report.findings(), Optional.of(report));
    }

    private static IsolationPage of(
            String only, List<String> tenants, List<Finding> all, Optional<Verification> evidence) {
        List<Finding> findings = all.stream()
                .filter(finding -> finding.standing() != Standing.PASSED && (only.isEmpty() || finding.concerns(only)))
                .sorted(comparing(Finding::standing).reversed())
                .toList();
        return new IsolationPage(only, tenants, ReachPicture.of(all, tenants, only), findings, evidence);
    }

    @Override
    public String title() {
        return "Isolation";
    }

    @Override
    public String section() {
        return "/isolation";
    }

    @Override
    public Optional<String> follows() {
        return Optional.of("").filter(any -> evidence.isEmpty());
    }
}
