package dev.tenantry.cli;

import static dev.tenantry.testing.Eventually.eventually;
import static java.util.Objects.requireNonNullElse;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.tenantry.sandbox.CommandResult;
import dev.tenantry.sandbox.Sandbox;
import dev.tenantry.sandbox.SandboxOptions;
import dev.tenantry.testing.Corpus;
import dev.tenantry.testing.FirstRelease;
import dev.tenantry.testing.Ref;
import dev.tenantry.testing.Slow;
import dev.tenantry.testing.Status;
import dev.tenantry.testing.Team;
import dev.tenantry.testing.Turn;
import dev.tenantry.testing.User;
import dev.tenantry.testing.Yaml;
import io.fabric8.kubernetes.client.Config;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;

/** Starts the first release with its examples, upgrades that very cluster, and compares. */
@Slow
@Order(Turn.OWN_SANDBOX)
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class CompatibilityIT {
    private static final List<String> OWN_KINDS = List.of(
            "Tenant",
            "OptionType",
            "TenantPolicy",
            "GlobalTenantResource",
            "Guardrails",
            "Registry",
            "RegistryBinding",
            "RegistryTarget",
            "ReferenceGrant");
    private static final List<String> MADE_KINDS = List.of(
            "Namespace",
            "RoleBinding",
            "ResourceQuota",
            "LimitRange",
            "NetworkPolicy",
            "ServiceAccount",
            "ConfigMap",
            "Secret");
    private static final List<String> QUESTIONS = List.of(
            "status -o json",
            "status solar -o json",
            "namespaces --as alice -o json",
            "options -n solar-prod -o json",
            "verify wind -o json");
    private static final List<String> COMMANDS = List.of(
            "status",
            "namespaces",
            "options",
            "verify",
            "import capsule",
            "cleanup",
            "demo",
            "sandbox",
            "operator",
            "completion");

    private final Path dir = Path.of("target", "compatibility", Long.toString(System.currentTimeMillis()))
            .toAbsolutePath();
    private final Map<String, CommandResult> answered = new HashMap<>();
    private Map<Ref, JsonNode> stored;
    private Sandbox upgraded;
    private User admin;

    @BeforeAll
    void upgrade() throws IOException {
        try (var release = new FirstRelease(dir)) {
            User before = User.admin(Config.fromKubeconfig(release.kubeconfig().toFile()));
            try (Stream<Path> files = Files.walk(FirstRelease.HOME.resolve("examples"))) {
                files.filter(Files::isRegularFile)
                        .sorted()
                        .flatMap(file -> Yaml.documents(Corpus.read(file)).stream())
                        .forEach(object -> eventually(() -> before.apply(
                                        refTo(object.path("kind").asText(), object), object.toString())
                                .allowed()));
            }
            eventually(
                    () -> before.as("alice").create(Ref.namespace("solar-lab")).allowed());
            eventually(() -> before.read(Ref.in("solar-lab", "ConfigMap", "whereabouts")));
            awaitAllReady(before);
            stored = objects(before);
            QUESTIONS.forEach(question -> answered.put(
                    question, FirstRelease.tenantry(words(question + " --kubeconfig " + release.kubeconfig()))));
        }
        // Its whole values.yaml, so that each of its values is given.
        upgraded = Sandbox.start(SandboxOptions.in(dir)
                .withChartValueFiles(List.of(FirstRelease.HOME.resolve("charts/tenantry/values.yaml"))));
        admin = User.admin(upgraded.controlPlane());
        // Only this version's operator gives that right, so it has been at work.
        eventually(() -> admin.as("alice").read(Ref.in("tenantry-system", "Lease", "tenantry")));
        awaitAllReady(admin);
    }

    @AfterAll
    void stop() {
        Optional.ofNullable(upgraded).ifPresent(Sandbox::close);
    }

    @Test
    void everyObjectIsStillThereAndWhole() {
        assertThat(stored.keySet().stream().map(Ref::kind).distinct())
                .containsAll(OWN_KINDS)
                .containsAll(MADE_KINDS);

        stored.forEach((ref, before) -> {
            JsonNode after = admin.read(ref);
            Stream.of(
                            "/metadata/uid",
                            "/metadata/labels",
                            "/spec",
                            "/data",
                            "/roleRef",
                            "/subjects",
                            "/imagePullSecrets")
                    .forEach(field -> assertThat(missing(before.at(field), after.at(field), field, true))
                            .as("%s", ref)
                            .isEmpty());
        });
    }

    @Test
    void itsRulesStillHoldAndItsCopiesStillFollow() {
        User alice = admin.as("alice").dry();
        Ref pod = Ref.in("solar-lab", "Pod", "p");
        alice.create(pod, Team.POD).allowed();
        alice.create(pod, Team.POD.replace("registry.k8s.io", "evil.example")).refused("limits image");

        Ref pull = stored.keySet().stream()
                .filter(ref -> ref.kind().equals("Secret") && ref.namespace().equals("wind-main"))
                .findFirst()
                .orElseThrow();
        Ref source = Ref.in("provider", "Secret", "harbor-robot");
        admin.patch(source, "stringData: {password: rotated}").allowed();
        eventually(() -> assertThat(admin.read(pull).path("data"))
                .isNotEqualTo(stored.get(pull).path("data")));
        admin.patch(source, "stringData: {password: only-an-example}").allowed();
        eventually(() -> assertThat(admin.read(pull).path("data"))
                .isEqualTo(stored.get(pull).path("data")));
    }

    @Test
    void itsCommandsAnswerWithTheSameFieldsAndItsOwnProgramStillReadsTheCluster() {
        QUESTIONS.forEach(question -> {
            List<String> arguments =
                    words(question + " --kubeconfig " + upgraded.controlPlane().kubeconfig());
            JsonNode before = Yaml.parse(answered.get(question).out());
            assertThat(before).as(question).isNotEmpty();
            for (CommandResult now : List.of(today(arguments), FirstRelease.tenantry(arguments))) {
                assertThat(now.exitCode())
                        .as("%s: %s", question, now)
                        .isEqualTo(answered.get(question).exitCode());
                assertThat(missing(before, Yaml.parse(now.out()), "", false))
                        .as(question)
                        .isEmpty();
            }
        });
    }

    @Test
    void everyFlagAndChartValueIsStillTaken() {
        Function<CommandResult, List<String>> flags = help -> Pattern.compile("(?m)^ {2,6}(?:(-\\w), )?(--[\\w-]+)")
                .matcher(help.out())
                .results()
                .map(found -> found.group().strip())
                .toList();
        COMMANDS.forEach(command -> assertThat(flags.apply(today(words(command + " --help"))))
                .as(command)
                .containsAll(assertThat(flags.apply(FirstRelease.tenantry(words(command + " --help"))))
                        .isNotEmpty()
                        .actual()));

        Function<Path, JsonNode> values = home -> Yaml.parse(Corpus.read(home.resolve("charts/tenantry/values.yaml")));
        assertThat(missing(values.apply(FirstRelease.HOME), values.apply(Path.of("")), "", false))
                .isEmpty();
    }

    /** The places at which {@code after} lacks a field of {@code before}, or with {@code exactly} has another value. More is fine. */
    private static List<String> missing(JsonNode before, JsonNode after, String path, boolean exactly) {
        if (before.isObject()) {
            return before.propertyStream()
                    .flatMap(field ->
                            missing(field.getValue(), after.path(field.getKey()), path + "/" + field.getKey(), exactly)
                                    .stream())
                    .toList();
        }
        if (before.isArray() && !before.isEmpty()) {
            return before.valueStream()
                    .filter(item -> after.valueStream()
                            .noneMatch(
                                    other -> missing(item, other, path, exactly).isEmpty()))
                    .map(item -> path + ": " + item)
                    .toList();
        }
        boolean kept = before.isMissingNode()
                || ((exactly && before.isValueNode())
                        ? before.equals(after)
                        : before.getNodeType() == after.getNodeType());
        return kept ? List.of() : List.of(path + ": " + before + " became " + after);
    }

    private static void awaitAllReady(User user) {
        eventually(() -> assertThat(objects(user)).allSatisfy((ref, object) -> {
            if (OWN_KINDS.contains(ref.kind()) && !ref.kind().equals("ReferenceGrant")) {
                assertThat(object.at("/status/observedGeneration")).isEqualTo(object.at("/metadata/generation"));
                assertThat(Status.condition(object.path("status"), "Ready")
                                .path("status")
                                .asText())
                        .as("%s", object.path("status"))
                        .isEqualTo("True");
            }
        }));
    }

    /** Tenantry's own, the tenants' namespaces, and what is in those. */
    private static Map<Ref, JsonNode> objects(User user) {
        var found = new HashMap<Ref, JsonNode>();
        Stream.concat(OWN_KINDS.stream(), MADE_KINDS.stream())
                .forEach(kind -> user.read(Ref.all(null, kind))
                        .path("items")
                        .forEach(object -> found.put(refTo(kind, object), object)));
        found.keySet()
                .removeIf(ref -> !OWN_KINDS.contains(ref.kind())
                        && (!requireNonNullElse(ref.namespace(), ref.name()).matches("(solar|wind)-.*")
                                || ref.name().equals("kube-root-ca.crt")));
        return found;
    }

    private static Ref refTo(String kind, JsonNode object) {
        return Ref.in(
                object.at("/metadata/namespace").textValue(),
                kind,
                object.at("/metadata/name").asText());
    }

    private static CommandResult today(List<String> arguments) {
        var out = new StringWriter();
        var err = new StringWriter();
        int status = Main.commandLine()
                .setOut(new PrintWriter(out))
                .setErr(new PrintWriter(err))
                .execute(arguments.toArray(String[]::new));
        return new CommandResult(status, out.toString(), err.toString());
    }

    private static List<String> words(String line) {
        return List.of(line.split(" "));
    }
}
