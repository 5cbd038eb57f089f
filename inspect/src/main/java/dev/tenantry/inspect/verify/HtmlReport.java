package dev.tenantry.inspect.verify;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A report as one page that runs no script and loads nothing. */
public final class HtmlReport {
    private static final Html NOTHING = Html.of("");

    private final Verification report;
    private final Matrix matrix;

    private HtmlReport(Verification report) {
        this.report = report;
        matrix = new Matrix(report);
    }

    public static String render(Verification report) {
        return new HtmlReport(report).page().toString();
    }

    private Html page() {
        return Html.of(
                """
                <!DOCTYPE html>
                <html lang="en">
                <meta charset="utf-8">
                <meta name="viewport" content="width=device-width, initial-scale=1">
                <meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
                <title>Tenant isolation: %s</title>
                <style>%s</style>
                <main>
                <h1>Tenant isolation: %s</h1>
                <p>%s. <span class="aside">%s on %s, at %s</span></p>
                <div class="tables">
                <section><h2>Summary</h2>%s</section>
                <section><h2>Who can reach whom</h2>%s</section>
                </div>
                <h2>Findings</h2>
                %s
                <details><summary>%s that passed</summary>%s</details>
                <h2>Not covered</h2>
                <ul>%s</ul>
                </main>
                </html>
                """,
                Standing.of(report.verdict()).words,
                Html.resource("report.css"),
                badge(Standing.of(report.verdict())),
                report.summary(),
                report.verified().size() == 1
                        ? "Tenant " + report.verified().get(0)
                        : Words.count(report.verified().size(), "tenant"),
                report.cluster(),
                report.time(),
                summary(),
                matrix(),
                findings(false),
                Words.count(report.summary().passed() - report.summary().intended(), "check"),
                findings(true),
                Html.each(report.notCovered(), limit -> Html.of("<li>%s</li>", limit)));
    }

    private Html summary() {
        List<Area> areas = List.of(Area.values());
        return Html.of(
                "<div class=\"scroll\"><table><tr><th scope=\"col\">tenant</th>%s</tr>%s</table></div>",
                Html.each(areas, HtmlReport::column),
                Html.each(
                        report.verified(),
                        tenant -> row(
                                tenant,
                                Html.each(
                                        areas,
                                        area -> Html.of(
                                                "<td>%s</td>",
                                                badge(Standing.worst(report.findings().stream()
                                                        .filter(finding -> finding.area() == area
                                                                && finding.concerns(tenant)))))))));
    }

    private Html matrix() {
        List<String> tenants = matrix.tenants();
        List<String> targets =
                Stream.concat(tenants.stream(), Stream.of(Finding.SYSTEM)).toList();
        return Html.of(
                """
                <div class="scroll"><table class="matrix"><tr><th scope="col">from ↓ to →</th>%s</tr>%s</table></div>
                <p class="aside">✓ closed · ✗ open · ? not proven · ○ open by intent · – not checked<br>(system) is checked for access only.%s</p>""",
                Html.each(targets, HtmlReport::column),
                Html.each(tenants, from -> row(from, Html.each(targets, to -> Html.of("<td>%s</td>", cell(from, to))))),
                report.tenants().size() > Matrix.MOST
                        ? " Shown are %d of %d tenants, first those with findings."
                                .formatted(Matrix.MOST, report.tenants().size())
                        : "");
    }

    private Html cell(String from, String to) {
        if (!matrix.wasChecked(from, to)) {
            return Html.of("–");
        }
        List<Matrix.Mark> marks = matrix.marks(from, to);
        return marks.isEmpty()
                ? Html.of("<span class=\"PASSED\" title=\"closed\">✓</span>")
                : Html.each(
                        marks,
                        mark -> Html.of(
                                "<a class=\"%s\" href=\"#f%s\" title=\"%s\">%s %s</a>",
                                mark.standing(),
                                mark.finding(),
                                mark.standing().words,
                                mark.standing().sign,
                                mark.area()));
    }

    private Html findings(boolean passed) {
        List<Finding> all = report.findings();
        List<Integer> shown = IntStream.range(0, all.size())
                .filter(i -> (all.get(i).standing() == Standing.PASSED) == passed)
                .boxed()
                .toList();
        return Html.each(shown, i -> {
            Finding finding = all.get(i);
            return Html.of(
                    "<article id=\"f%s\" class=\"is-%s\"><h3>%s %s <span class=\"aside\">%s: %s</span></h3><p>%s</p>%s</article>",
                    i,
                    finding.standing(),
                    badge(finding.standing()),
                    finding.parties().replace("->", "→").replace(Finding.ALL, "every tenant"),
                    finding.area(),
                    finding.check() + (finding.sent() ? " (sent)" : finding.inferred() ? " (inferred)" : ""),
                    finding.message(),
                    finding.remedy() == null ? NOTHING : Html.of("<p><b>Remedy:</b> %s</p>", finding.remedy()));
        });
    }

    private static Html badge(Standing standing) {
        return Html.of("<span class=\"%s\">%s %s</span>", standing, standing.sign, standing.words);
    }

    private static Html column(Object name) {
        return Html.of("<th scope=\"col\">%s</th>", name);
    }

    private static Html row(String name, Html cells) {
        return Html.of("<tr><th scope=\"row\">%s</th>%s</tr>", name, cells);
    }
}
