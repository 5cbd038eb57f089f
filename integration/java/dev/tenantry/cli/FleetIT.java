package dev.tenantry.cli;

import static dev.tenantry.testing.Cluster.ADMIN;
import static dev.tenantry.testing.Cluster.CLUSTER;
import static dev.tenantry.testing.Eventually.eventually;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.tenantry.api.Keys;
import dev.tenantry.api.OwnKinds;
import dev.tenantry.common.Installation;
import dev.tenantry.common.Preset;
import dev.tenantry.inspect.lint.Lint;
import dev.tenantry.inspect.lint.OwnManifests;
import dev.tenantry.model.definitions.Definitions;
import dev.tenantry.testing.Answer;
import dev.tenantry.testing.Corpus;
import dev.tenantry.testing.Ref;
import dev.tenantry.testing.Status;
import dev.tenantry.testing.Yaml;
import io.fabric8.kubernetes.api.model.Namespaced;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Holds what lint and render say without a cluster against the real one. */
class FleetIT {
    private static final List<JsonNode> ODD_VALUES = Yaml.parse(
                    "[true, 1.5, -1, 70000, '', 'Not a name', a, 1500m, [], {}, [a], [{}], {a: b}, null]")
            .valueStream()
            .toList();

    @Test
    void theFleetGetsExactlyWhatRenderPrints(@TempDir Path dir) throws IOException {
        // A selector for just these classes, and names of their own, keep it from other tests.
        String files = Stream.of("classes", "department", "policies", "tenants")
                .map(name -> Corpus.read(Path.of("examples/fleet", name + ".yaml")))
                .collect(joining("---\n"))
                .replaceAll("\\b(bronze|silver|gold|energy)\\b", "fleet-$1");
        Path file = Files.writeString(dir.resolve("fleet.yaml"), files);
        var out = new StringWriter();
        assertThat(Main.commandLine()
                        .setOut(new PrintWriter(out))
                        .setErr(new PrintWriter(new StringWriter()))
                        .execute("render", "-f", file.toString()))
                .isZero();
        CLUSTER.controlPlane().kubectl(files, "apply", "--filename=-").outOrThrow("apply");

        var rendered = Yaml.documents(out.toString()).stream()
                .collect(groupingBy(object -> object.path("kind").asText()));
        assertThat(rendered.get("Tenant"))
                .hasSize(13)
                .allSatisfy(tenant -> Status.awaitReady(
                        Ref.cluster("Tenant", tenant.at("/metadata/name").asText())));
        String selector = "tenantry.dev/tenant in ("
                + rendered.get("Tenant").stream()
                        .map(tenant -> tenant.at("/metadata/name").asText())
                        .collect(joining(","))
                + ")";
        eventually(() -> assertThat(Yaml.parse(CLUSTER.controlPlane()
                                .kubectl(
                                        null,
                                        "get",
                                        "namespaces,limitranges,networkpolicies,serviceaccounts,rolebindings",
                                        "-A",
                                        "-o=json",
                                        "-l",
                                        selector)
                                .outOrThrow("get"))
                        .path("items")
                        .valueStream()
                        .map(FleetIT::essence))
                .containsExactlyInAnyOrderElementsOf(Yaml.documents(out.toString()).stream()
                        .filter(object -> !object.path("kind").asText().equals("Tenant"))
                        .map(FleetIT::essence)
                        .toList()));
    }

    @Test
    void lintRefusesWhatTheApiServerRefuses() throws IOException {
        List<JsonNode> examples;
        try (Stream<Path> files = Files.walk(Path.of("examples"))) {
            examples = files.filter(file -> file.toString().endsWith(".yaml"))
                    .sorted()
                    .flatMap(file -> Yaml.documents(Corpus.read(file)).stream())
                    .filter(object -> object.path("apiVersion").asText().startsWith(Keys.GROUP))
                    .toList();
        }
        var random = new Random(18);
        var verdicts = new HashMap<Boolean, Integer>();
        for (int trial = 0; trial < Integer.getInteger("mutations", 400); trial++) {
            ObjectNode object = examples.get(random.nextInt(examples.size())).deepCopy();
            String kind = object.path("kind").asText();
            object.putObject("metadata").put("name", kind.equals("Guardrails") ? "cluster" : "linted");
            mutate(object.path("spec"), random);
            Answer answer = ADMIN.dry()
                    .create(
                            Ref.in(
                                    Namespaced.class.isAssignableFrom(
                                                    OwnKinds.named(kind).orElseThrow())
                                            ? "default"
                                            : null,
                                    kind,
                                    null),
                            object.toString());
            OwnManifests read = OwnManifests.read(
                    List.of(Path.of("-")),
                    new ByteArrayInputStream(object.toString().getBytes(UTF_8)));
            Lint lint = Lint.of(
                    read,
                    new Definitions(read.objects(), Definitions.InUse.NOTHING, Instant.now()),
                    Installation.usual(Lint.USUAL_NAMESPACE, Preset.NONE),
                    true);
            // These depend on other tests' objects, or come after all checks.
            boolean taken =
                    answer.ok() || answer.code() == 409 || answer.message().contains("already governs");
            // The API server leaves the insides of guardrails to their status.
            if (!(taken && kind.equals("Guardrails") && !read.entries().isEmpty())) {
                assertThat(lint.passes())
                        .as("%s%n%s%n%s", object, answer.message(), lint.findings())
                        .isEqualTo(taken);
                verdicts.merge(taken, 1, Integer::sum);
            }
        }
        assertThat(verdicts)
                .hasSize(2)
                .allSatisfy((taken, count) -> assertThat(count).isGreaterThan(40));
    }

    /** Drops, doubles, misspells or replaces one part. */
    private static void mutate(JsonNode parent, Random random) {
        if (parent.isEmpty()) {
            return;
        }
        int index = random.nextInt(parent.size());
        JsonNode child = parent.valueStream().toList().get(index);
        JsonNode odd = ODD_VALUES.get(random.nextInt(ODD_VALUES.size()));
        if (!child.isEmpty() && random.nextInt(4) > 0) {
            mutate(child, random);
        } else if (parent instanceof ArrayNode list) {
            switch (random.nextInt(3)) {
                case 0 -> list.remove(index);
                case 1 -> list.add(child);
                default -> list.set(index, odd);
            }
        } else {
            String key = parent.propertyStream().toList().get(index).getKey();
            ((ObjectNode) parent).remove(key);
            switch (random.nextInt(5)) {
                case 0 -> {}
                case 1 -> ((ObjectNode) parent).set(key + "s", child);
                default -> ((ObjectNode) parent).set(key, odd);
            }
        }
    }

    /** Without what Kubernetes adds. */
    private static JsonNode essence(JsonNode object) {
        ObjectNode kept = object.<ObjectNode>deepCopy().without("status");
        kept.withObjectProperty("metadata").retain("name", "namespace", "labels", "annotations");
        return kept.path("kind").asText().equals("Namespace") ? kept.without("spec") : kept;
    }
}
