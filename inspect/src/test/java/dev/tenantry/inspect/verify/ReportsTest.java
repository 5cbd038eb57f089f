package dev.tenantry.inspect.verify;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Instant;
import java.util.List;
import java.util.StringJoiner;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReportsTest {
    private static final List<String> TENANTS = List.of("a", "b", "c");

    @Test
    void namesAndMessagesStayTextInThePage() {
        String markup = "</p><script>alert(\"1\")</script><img src='x'>&lt;%s";
        var finding =
                new Finding.About(Area.access, markup, List.of(markup), List.of("b")).failed(markup, markup, markup);
        String page = HtmlReport.render(
                Verification.of(markup, Instant.EPOCH, List.of(markup), List.of(markup, "b"), List.of(finding)));
        assertThat(page)
                .doesNotContain("<script", "<img", "src='", "url(", "<link")
                .contains(
                        "<p>&lt;/p&gt;&lt;script&gt;alert(&quot;1&quot;)&lt;/script&gt;&lt;img src=&#39;x&#39;&gt;&amp;lt;%s</p>");
    }

    @Test
    void noNameCanDriveTheTerminalOrForgeARow() {
        var finding =
                Finding.About.by("a", Area.access, "x").failed("one\u001b[2J\ntwo" + Character.toString(0x202e), "fix");
        assertThat(TextReport.rows(report(TENANTS, finding)))
                .endsWith(
                        List.of("a", "access", "failed", "one\\u001b[2J\\u000atwo\\u202e"),
                        List.of("", "", "", "Remedy: fix"));
    }

    @Test
    void theWorstFindingIsTheVerdict() {
        var about = Finding.About.by("a", Area.quota, "x");
        assertThat(report(TENANTS, about.passed("m"), about.intended("m")).headline())
                .isEqualTo("passed: 0 failed, 0 not proven, 2 passed (1 by intent)");
        assertThat(report(TENANTS, about.passed("m"), about.notProven("m", "r")).verdict())
                .isEqualTo(Judgement.NOT_PROVEN);
        assertThat(report(TENANTS, about.notProven("m", "r"), about.failed("m", "r"))
                        .verdict())
                .isEqualTo(Judgement.FAILED);
    }

    @Test
    void theMatrixMarksEachDirectionAndLinksToTheFinding() {
        Verification report = report(
                List.of("a"),
                new Finding.About(Area.network, "reach", List.of(Finding.ALL), List.of("b")).intended("m"),
                new Finding.About(Area.access, "cross-tenant", List.of("a"), List.of("b")).failed("m", "r"));
        var matrix = new Matrix(report);
        assertThat(matrix.marks("a", "b"))
                .containsExactly(
                        new Matrix.Mark(Area.access, Standing.FAILED, 0),
                        new Matrix.Mark(Area.network, Standing.INTENDED, 1));
        assertThat(matrix.marks("b", "a")).isEmpty();
        assertThat(matrix.wasChecked("b", "a")).isTrue();
        assertThat(matrix.wasChecked("b", "c")).isFalse();
        assertThat(HtmlReport.render(report))
                .contains("href=\"#f0\" title=\"failed\">✗ access</a>", "<article id=\"f0\" class=\"is-FAILED\">");
    }

    @Test
    void aLargeMatrixKeepsTheTenantsWithFindings() {
        List<String> many = IntStream.range(100, 300).mapToObj(i -> "t" + i).toList();
        var finding = new Finding.About(Area.access, "x", List.of("t298"), List.of("t299")).failed("m", "r");
        assertThat(new Matrix(Verification.of("c", Instant.EPOCH, many, many, List.of(finding))).tenants())
                .hasSize(Matrix.MOST)
                .contains("t298", "t299");
    }

    @ParameterizedTest
    @CsvSource({"0, ''", "1, 'step: 1 of 5; step: 3 of 5'"})
    void progressShowsOnlyOnALongRun(int secondsForEachItem, String expected) {
        var now = new AtomicLong();
        var said = new StringJoiner("; ");
        try (var workers = new Workers(() -> Instant.ofEpochSecond(now.getAndAdd(secondsForEachItem)), said::add)) {
            workers.each("step", List.of(1, 2, 3, 4, 5), item -> List.of());
        }
        assertThat(said).hasToString(expected);
    }

    private static Verification report(List<String> verified, Finding... findings) {
        return Verification.of("cluster", Instant.EPOCH, verified, TENANTS, List.of(findings));
    }
}
