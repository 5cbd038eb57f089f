package dev.tenantry.cli.importer;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import dev.tenantry.api.Json;
import dev.tenantry.inspect.manifest.BadInput;
import dev.tenantry.inspect.manifest.ManifestFiles;
import dev.tenantry.inspect.manifest.ManifestText;
import dev.tenantry.template.YamlDocuments;
import dev.tenantry.testing.Yaml;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class ManifestFilesTest {
    private static final String CLEAN = """
            apiVersion: capsule.clastix.io/v1beta2
            kind: Tenant
            metadata:
              name: solar
            spec:
              owners:
                - {kind: User, name: "007"}
                - {kind: User, name: zoë}
              nodeSelector: {version: "1.10", fast: "yes"}
            """;
    private static final String JSON = Yaml.parse(CLEAN).toPrettyString();

    static Stream<Named<byte[]>> asPeopleKeepIt() {
        Map<String, String> texts = Map.of(
                "CRLF and a byte-order mark", "\uFEFF" + CLEAN.replace("\n", "\r\n"),
                "comments and empty documents", "# {{ a comment }}\n---\n---\n" + CLEAN + "...\n---\n# end\n",
                "unquoted scalars", CLEAN.replace("\"", ""),
                "anchors",
                        CLEAN.replace("- {kind: User, name: \"", "- &u {kind: User, name: \"")
                                .replace("kind: User, name: z", "<<: *u, name: z"),
                "JSON with tabs", JSON.replace("  ", "\t").replace("/", "\\/"),
                "a List", "{\"apiVersion\": \"v1\", \"kind\": \"List\", \"items\": [" + JSON + "]}",
                "an array", "[" + JSON + "]",
                "given twice", CLEAN + "---\n" + CLEAN,
                "other kinds",
                        "apiVersion: minio.min.io/v2\nkind: Tenant\nspec: {a: '{{ .Values.a }}'}\n---\nreplicas: 1\n---\n"
                                + CLEAN,
                "kubectl get",
                        CLEAN.replace("  name: solar\n", """
                          name: solar
                          uid: 1-2-3
                          generation: 4
                          creationTimestamp: 2026-01-01T00:00:00Z
                          finalizers: [controller.projectcapsule.dev/finalize]
                          labels: {kubernetes.io/metadata.name: solar}
                          annotations: {kubectl.kubernetes.io/last-applied-configuration: "{}"}
                        """)
                                        .replace("zoë", "zoë, clusterRoles: [admin, capsule-namespace-deleter]")
                                + """
                          cordoned: false
                          limitRanges: {}
                          resourceQuotas: {scope: Tenant}
                          permissions: {allowOwnerPromotion: true}
                          ingressOptions: {hostnameCollisionScope: Disabled}
                          namespaceOptions: {managedMetadataOnly: false, forbiddenLabels: {}}
                        status: {namespaces: [solar-dev], size: 1}
                        """);
        return Stream.concat(
                texts.entrySet().stream()
                        .map(each -> Named.of(each.getKey(), each.getValue().getBytes(UTF_8))),
                Stream.of(Named.of("UTF-16", ("\uFEFF" + CLEAN).getBytes(StandardCharsets.UTF_16LE))));
    }

    @ParameterizedTest
    @MethodSource
    void asPeopleKeepIt(byte[] content) {
        Imported imported = Imported.from(content).loses().reports(Remark.Severity.dropped);
        assertThat(ManifestText.yaml.of(imported.conversion().manifests()))
                .isEqualTo(
                        ManifestText.yaml.of(Imported.from(CLEAN).conversion().manifests()));
    }

    @Test
    void theOutputReadsBackAsWhatWasMade() {
        Conversion conversion = Imported.from(CLEAN).conversion();
        JsonNode readBack = Json.MAPPER.valueToTree(YamlDocuments.parse(ManifestText.yaml.of(conversion.manifests())));
        assertThat(readBack)
                .isEqualTo(
                        Yaml.parse(ManifestText.json.of(conversion.manifests())).path("items"));
        assertThat(readBack.at("/1/spec/nodeSelector")).isEqualTo(Yaml.parse("{version: '1.10', fast: 'yes'}"));
    }

    @Test
    void aFolderIsReadWithAllBelowItButHiddenAndOtherFiles(@TempDir Path folder) throws IOException {
        Files.writeString(Files.createDirectory(folder.resolve("teams")).resolve("solar.YML"), CLEAN + "  odd: 1\n");
        Files.writeString(Files.createDirectory(folder.resolve(".github")).resolve("ci.yaml"), "[");
        Files.writeString(folder.resolve("README.md"), "[");
        new Imported(Conversion.ofFiles(List.of(folder), InputStream.nullInputStream()))
                .says(folder.resolve("teams/solar.YML") + ":10: Tenant solar: spec.odd: unknown field");
        assertThatThrownBy(() -> Conversion.ofFiles(List.of(folder.resolve("gone")), InputStream.nullInputStream()))
                .hasMessageEndingWith("gone: no such file or folder");
    }

    static Stream<Arguments> badInputIsRefusedWithItsPlace() {
        String helm = ": this looks like an unrendered Helm template";
        String bomb = IntStream.range(1, 12)
                .mapToObj(i -> "a%d: &a%d [%s]\n".formatted(i, i, ("*a" + (i - 1) + ",").repeat(9)))
                .collect(joining("", "a0: &a0 x\n", ""));
        return Stream.of(
                Arguments.of(CLEAN.replace("solar", "{{ .Values.name }}"), "stdin:4" + helm),
                Arguments.of(CLEAN.replace("solar", "\"a-{{ .Release.Name }}\""), "stdin:4" + helm),
                Arguments.of("{{- range .Values.tenants }}\n" + CLEAN + "{{- end }}", "stdin:1" + helm),
                Arguments.of(CLEAN + "  {{- if .Values.a }}\n  cordoned: true\n", "stdin:10" + helm),
                Arguments.of(CLEAN.replace("  nodeSelector", " nodeSelector"), "stdin:9: invalid YAML"),
                Arguments.of(CLEAN.replace("solar", "so\0lar"), "stdin:4: invalid YAML: the character U+0000"),
                Arguments.of(CLEAN + CLEAN, "stdin:10: invalid YAML: the key \"apiVersion\" is given twice"),
                Arguments.of(
                        CLEAN + "---\n" + CLEAN.replace("007", "8"),
                        "stdin:11: Tenant solar is also given, differently, at stdin:1"),
                Arguments.of(CLEAN + "  rules: none\n", "stdin:10: Tenant solar: spec.rules must be a list"),
                Arguments.of(
                        CLEAN.replace("User", "ServiceAccount"), "spec.owners[0].name must be system:serviceaccount:"),
                Arguments.of(CLEAN.substring(CLEAN.indexOf("kind")), "stdin:1: this Tenant has no apiVersion"),
                Arguments.of("kind: Pod\n", "the input holds no objects of capsule.clastix.io"),
                Arguments.of("a: &a [*a]", "stdin:1: invalid YAML: the alias *a has no finished anchor"),
                Arguments.of(" a: {b: {c: 1}\n}-[ ", "invalid YAML: A simple key"),
                Arguments.of(bomb, "aliases expand to more than 4 MiB"),
                Arguments.of("a: &a " + "x".repeat(1 << 20) + "\nb: [*a, *a, *a, *a]", "stdin:2: aliases expand"),
                Arguments.of("[".repeat(5000), "nested more than 100 deep"));
    }

    @ParameterizedTest(name = "{1}")
    @MethodSource
    void badInputIsRefusedWithItsPlace(String text, String message) {
        assertThatThrownBy(() -> Imported.from(text))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining(message);
    }

    static Stream<Arguments> eachLimitHoldsJustUnderAndRefusesJustOver() {
        IntFunction<String> bytes = count -> "a: " + "x".repeat(count - 3);
        IntFunction<String> values = count -> "a: [" + "1,".repeat(count - 3) + "]";
        IntFunction<String> depth = count -> "{a: ".repeat(count) + "1" + "}".repeat(count);
        IntFunction<String> repeated = count -> "a: &a " + "x".repeat(count - 8) + "\nb: *a";
        return Stream.of(
                Arguments.of(bytes, 16 << 20, "larger than 16 MiB"),
                Arguments.of(values, 2_000_000, "more than 2000000 keys and values"),
                Arguments.of(depth, 100, "nested more than 100 deep"),
                Arguments.of(repeated, 4 << 20, "aliases expand to more than 4 MiB"));
    }

    @ParameterizedTest(name = "{2}")
    @MethodSource
    void eachLimitHoldsJustUnderAndRefusesJustOver(IntFunction<String> input, int limit, String message) {
        assertThat(ManifestFiles.read(input.apply(limit))).hasSize(1);
        assertThatThrownBy(() -> ManifestFiles.read(input.apply(limit + 1))).hasMessageContaining(message);
    }

    @Test
    void anEndlessStreamIsRefused() {
        var endless = new InputStream() {
            @Override
            public int read() {
                return '#';
            }

            @Override
            public int read(byte[] buffer, int offset, int length) {
                return length;
            }
        };
        assertThatThrownBy(() -> Conversion.ofFiles(List.of(Path.of("-")), endless))
                .hasMessage("stdin: the input is larger than 16 MiB");
    }
}
