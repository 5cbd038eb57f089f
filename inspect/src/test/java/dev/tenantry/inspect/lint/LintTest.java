package dev.tenantry.inspect.lint;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.tenantry.api.Json;
import dev.tenantry.common.Installation;
import dev.tenantry.common.Preset;
import dev.tenantry.model.definitions.Definitions;
import dev.tenantry.testing.Yaml;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LintTest {
    private static final String SILVER = own("TenantClass", "silver", """
            environments: [{name: dev}, {name: prod}]
            defaultEnvironment: dev
            namespaces: [{name: "{{tenant.name}}-dev"}]
            quota: {hard: {pods: "40"}}""");
    private static final String ENERGY =
            own("Tenant", "energy", "subTenants: {classes: [silver], max: 2, quota: {hard: {pods: '100'}}}");

    @Test
    void theExamplesPass() {
        Lint lint = lint(OwnManifests.read(List.of(Path.of("examples")), InputStream.nullInputStream()), false);
        assertThat(lint.findings()).isEmpty();
        assertThat(lint.skipped()).isEqualTo(2);
        assertThat(lint.notChecked()).anyMatch(what -> what.contains("declared namespaces"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            Tenant       | clasName: silver                                  | spec.clasName: unknown field; did you mean "className"?
            Tenant       | className: silvre                                 | no TenantClass is named "silvre"; did you mean "silver"?
            Tenant       | parent: enrgy                                     | no Tenant is named "enrgy"; did you mean "energy"?
            Tenant       | deletionPolicy: retain                            | is not one of Delete, Prevent, Retain; did you mean "Retain"?
            Tenant       | nodeSelector: {fast: true}                        | spec.nodeSelector[fast]: must be a string, not true or false; put true in quotes
            Tenant       | quota: {hard: {cpu: 2 cores}}                     | "2 cores" is not a quantity
            Tenant       | quota: {hard: {pod: '2'}}                         | spec.quota.hard: keys must be those of a ResourceQuota
            Tenant       | quota: {hard: {pods: 1500m}}                      | spec.quota.hard.pods: must be a whole number
            Tenant       | namespaces: [{name: a}, {name: a}]                | spec.namespaces[1]: "a" is listed twice
            Tenant       | namespaces: [{name: kube-system}]                 | no tenant can have a system namespace
            Tenant       | owners: [{kind: ServiceAccount, name: ci}]        | spec.owners[0].namespace: a ServiceAccount needs a namespace
            Tenant       | defaultEnvironment: dev                           | spec.defaultEnvironment: names an environment that is not in
            TenantClass  | deletionPolicy: Delete                            | a class can only set Retain or Prevent
            TenantClass  | parent: energy                                    | spec.parent: unknown field
            TenantClass  | subTenants: {classes: [sliver]}                   | did you mean "silver"?
            TenantPolicy | options: {imgae: {mode: pin, values: [a]}}        | did you mean "image"?
            TenantPolicy | options: {image: {mode: denyList, patterns: ['(']}} | spec.options[image].patterns[0]: must be an RE2 expression
            TenantPolicy | options: {external-ip: {mode: pin, values: [a]}}  | spec.options[external-ip].values[0]: "a" is not
            GlobalTenantResource | resources: [{generators: [{template: '{{ nope }}'}]}] | generators[0].template: line 1
            Guardrails   | policies: {mutable-image-tag: {}}                 | did you mean "mutable-image-tags"?
            """)
    void aMistakeIsNamedAtItsLine(String kind, String field, String message) {
        String start = kind.equals("TenantPolicy") ? "scope: {platformWide: {}}\n" : "# a comment\n";
        assertThat(lint(own(kind, "cluster", start + field) + SILVER + ENERGY).findings())
                .singleElement()
                .satisfies(finding -> {
                    assertThat(finding.describe())
                            .startsWith("stdin:7: error: " + kind + "/cluster: ")
                            .contains(message);
                });
    }

    @Test
    void whatOnlyTheFilesTogetherShowIsFound() {
        String fits = SILVER + ENERGY + own("Tenant", "energy-a", "{className: silver, parent: energy}");
        assertThat(messages(fits + own("Tenant", "energy-b", "{className: silver, parent: energy}")))
                .isEmpty();
        assertThat(messages(fits
                        + own("Tenant", "energy-b", "{className: silver, parent: energy, quota: {hard: {pods: 61}}}")))
                .singleElement()
                .asString()
                .contains("has room for 60 of pods");
        assertThat(messages(fits + own("Tenant", "wind", "namespaces: [{name: energy-a-dev}]")))
                .singleElement()
                .asString()
                .contains("\"energy-a\" declares it too");
        assertThat(messages(fits + own("Tenant", "wind", "{className: silver, defaultEnvironment: test}")))
                .singleElement()
                .asString()
                .contains("with its class \"silver\"", "\"test\"");
        assertThat(messages(fits + ENERGY)).singleElement().asString().contains("is also defined at stdin:");

        UnaryOperator<String> policy = selector -> own(
                "TenantPolicy",
                "p" + selector.length(),
                "{scope: {selector: " + selector + "}, options: {image: {mode: pin, values: [a]}}}");
        assertThat(messages(fits + policy.apply("{environments: [prod]}") + policy.apply("{classes: [silver]}")))
                .isEmpty();
        assertThat(messages(
                        fits + policy.apply("{environments: [prod]}") + policy.apply("{environments: [dev, prod]}")))
                .singleElement()
                .asString()
                .contains("already governs it");
    }

    @Test
    void aBrokenClassIsTheOnlyFindingAndAPartialSetMayLackIt() {
        String solar = own("Tenant", "solar", "className: silver");
        assertThat(messages(SILVER.replace("quota", "qouta") + solar))
                .singleElement()
                .asString()
                .contains("qouta");
        assertThat(messages(solar)).hasSize(1);
        Lint partial = lint(read(solar), true);
        assertThat(partial.findings()).isEmpty();
        assertThat(partial.notChecked()).anyMatch(what -> what.contains("TenantClass \"silver\""));
    }

    @Test
    void foreignKindsAreSkippedButNotMistypedOwnOnes() {
        assertThat(lint(SILVER.replace("tenantry.dev/v1alpha1", "capsule.clastix.io/v1beta2"))
                        .skipped())
                .isOne();
        for (String apiVersion : List.of("tenantry.dev/v1", "tenantry.io/v1alpha1", "v1alpha1", "''")) {
            assertThat(messages(SILVER.replace("tenantry.dev/v1alpha1", apiVersion)))
                    .containsExactly("apiVersion: must be tenantry.dev/v1alpha1");
        }
        assertThat(messages(SILVER.replace("TenantClass", "Tenantclass")))
                .singleElement()
                .asString()
                .contains("did you mean \"TenantClass\"?");
    }

    @Test
    void aFileAsPeopleSaveItGivesTheSameResult() {
        String clean = SILVER + own("Tenant", "solar", "className: silver");
        String json = Json.write(Map.of("apiVersion", "v1", "kind", "List", "items", Yaml.documents(clean)));
        assertThat(rendered(clean)).hasSizeGreaterThan(2);
        for (String saved :
                List.of(clean.replace("\n", "\r\n"), "\uFEFF" + clean, "---\n---\n" + clean + "---\n", json)) {
            assertThat(rendered(saved)).isEqualTo(rendered(clean));
        }
    }

    @Test
    void noFindingCanEndAGitHubCommand() {
        var finding = new LintFinding("a,b:c.yaml", 3, LintFinding.Severity.error, "Tenant/x", "100%\n::stop");
        assertThat(finding.forGitHub()).isEqualTo("::error file=a%2Cb%3Ac.yaml,line=3::Tenant/x: 100%25?::stop");
    }

    private static List<ObjectNode> rendered(String text) {
        var all = new Definitions(read(text).objects(), Definitions.InUse.NOTHING, Instant.now());
        return new Rendering(all, Installation.usual("system", Preset.NONE))
                .of(all.tenant("solar").orElseThrow());
    }

    private static String own(String kind, String name, String spec) {
        return "---\napiVersion: tenantry.dev/v1alpha1\nkind: %s\nmetadata: {name: %s}\nspec:\n%s"
                .formatted(kind, name, spec.indent(2));
    }

    private static List<String> messages(String text) {
        return lint(text).findings().stream().map(LintFinding::message).toList();
    }

    private static Lint lint(String text) {
        return lint(read(text), false);
    }

    private static Lint lint(OwnManifests files, boolean partial) {
        return Lint.of(
                files,
                new Definitions(files.objects(), Definitions.InUse.NOTHING, Instant.now()),
                Installation.usual("system", Preset.NONE),
                partial);
    }

    private static OwnManifests read(String text) {
        return OwnManifests.read(List.of(Path.of("-")), new ByteArrayInputStream(text.getBytes(UTF_8)));
    }
}
