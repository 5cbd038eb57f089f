package dev.tenantry.cli;

import static dev.tenantry.testing.Cluster.ADMIN;
import static dev.tenantry.testing.Eventually.eventually;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.tenantry.sandbox.CommandResult;
import dev.tenantry.testing.Answer;
import dev.tenantry.testing.Cli;
import dev.tenantry.testing.Ref;
import dev.tenantry.testing.Status;
import dev.tenantry.testing.Team;
import dev.tenantry.testing.Yaml;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Previews seeded random changes, applies them, and compares with what then holds. */
class PreviewIT {
    private static final List<String> IMAGES = List.of("ghcr.io/a/app:1", "ghcr.io/b/app:1", "redis:7", "quay.io/c");
    private static final String SAFE =
            "runAsNonRoot: true, allowPrivilegeEscalation: false, capabilities: {drop: [ALL]}, seccompProfile: {type: RuntimeDefault}";
    private static final List<String> CONTEXTS = List.of(
            "",
            SAFE,
            SAFE,
            SAFE + ", runAsUser: 0",
            SAFE.replace("drop:", "add: [CHOWN], drop:"),
            SAFE.replace("RuntimeDefault", "Unconfined"),
            SAFE.replace("runAsNonRoot: true, ", ""),
            "privileged: true",
            "capabilities: {add: [NET_ADMIN]}",
            "seLinuxOptions: {type: spc_t}",
            "appArmorProfile: {type: Unconfined}");
    private static final List<String> POD_FIELDS = List.of(
            "",
            "",
            "",
            "hostPID: true",
            "nodeSelector: {pool: a}",
            "volumes: [{name: v, nfs: {server: a, path: /a}}]",
            "securityContext: {sysctls: [{name: kernel.msgmax, value: '1'}]}",
            "tolerations: [{key: gpu, operator: Exists}]");
    private static final List<String> RESOURCES =
            List.of("", "requests: {cpu: 50m}", "limits: {cpu: '2'}", "requests: {cpu: 200m}, limits: {cpu: 400m}");

    private final Random random = new Random(Long.getLong("seed", 19));
    private final Team team = Team.next();
    private final Map<String, Supplier<Answer>> remakes = new TreeMap<>();

    @TempDir
    Path dir;

    @Test
    void itSaysWhatReallyChangesAndNoMore() throws IOException {
        ObjectNode tenant = (ObjectNode)
                Yaml.parse(
                        team.fill(
                                "{podSecurity: {enforce: privileged}, environments: [{name: dev}, {name: prod}], defaultEnvironment: dev, namespaces: [{name: $t-main}, {name: $t-prod, environment: prod}]}"));
        team.update(tenant.toString());
        ADMIN.create(Ref.in("default", "Secret", team.name()), "stringData: {password: never-shown}")
                .allowed();
        IntStream.range(0, 16).forEach(this::addWorkload);
        var seen = new HashSet<String>();
        for (int step = 0; step < Integer.getInteger("changes", 12); step++) {
            Map<Ref, String> change = change(tenant);
            Set<String> before = facts();
            JsonNode preview = preview(change);
            assertThat(facts()).as("a preview writes nothing").isEqualTo(before);
            assertThat(preview.toString()).doesNotContain("never-shown");
            assertThat(preview.path("notJudged")).isEmpty();
            var expected = new TreeSet<>(before);
            preview.path("effects").forEach(effect -> follow(effect, expected, seen));

            change.forEach((ref, body) -> (ADMIN.get(ref).ok()
                            ? ADMIN.jsonPatch(
                                    ref,
                                    "[{op: replace, path: /spec, value: %s}]"
                                            .formatted(Yaml.parse(body).path("spec")))
                            : ADMIN.create(ref, body))
                    .allowed());
            change.keySet().forEach(Status::awaitReady);
            team.awaitReady();
            eventually(() -> assertThat(facts())
                    .as("after %s%nit said %s", change, preview)
                    .isEqualTo(expected));
        }
        assertThat(seen).contains("workload breaks", "workload changes", "access changes", "copy changes");
        Stream.of("TenantPolicy", "Waiver", "GlobalTenantResource")
                .forEach(kind -> ADMIN.delete(Ref.cluster(kind, team.name())));
    }

    @Test
    void itShowsBudgetsPathsCredentialsAndDeletions() throws IOException {
        String spec = "namespaces: [{name: $t-main}, {name: $t-b}], ";
        team.update("{" + spec + "}");
        Stream.of("a", "b")
                .forEach(name -> ADMIN.create(team.object("Pod", name), "spec: {containers: [{name: a, image: a}]}")
                        .allowed());
        UnaryOperator<String> tenant =
                fields -> team.fill("{metadata: {labels: {team: $t}}, spec: {owners: [{kind: User, name: $t-owner}], "
                        + spec + fields + "}}");
        assertThat(run(Map.of(team.ref(), tenant.apply(""))).outOrThrow("preview"))
                .contains("Nothing would change");
        run(Map.of(team.ref(), tenant.apply("quota: {hard: {pods: '2'}}"))).outOrThrow("preview");
        CommandResult tighter = run(
                Map.of(team.ref(), tenant.apply("quota: {hard: {pods: '1'}}, networkIsolation: {mode: Namespace}")),
                "-o",
                "markdown");
        assertThat(tighter.exitCode()).isOne();
        assertThat(tighter.out())
                .contains(
                        "`the budget would be 1, and 2 is in use`",
                        team.fill("`$t-main` | `all Pods` | `would no longer be reached from $t-b`"));
        assertThat(run(Map.of(team.ref(), "{}"), "--delete").out())
                .contains("would be cordoned", "would lose the role admin")
                .doesNotContain("with all that is in it");
        CommandResult mistyped = run(Map.of(team.ref(), tenant.apply("className: none")));
        assertThat(mistyped.err()).contains(":1: error:", "no TenantClass");
        assertThat(mistyped.out()).isEmpty();

        ADMIN.create(team.object("Registry", "r"), "spec: {hostname: example.com, secretRef: {name: s}}")
                .allowed();
        ADMIN.create(team.object("RegistryTarget", "pull")).allowed();
        Map<Ref, String> binding =
                Map.of(team.object("RegistryBinding", "b"), "spec: {registryRef: {name: r}, targetRef: {name: pull}}");
        assertThat(run(binding).out()).contains("would get the credential for example.com");
        binding.forEach((ref, body) -> ADMIN.create(ref, body).allowed());
        assertThat(run(binding, "--delete").out()).contains("would lose the credential for example.com");
    }

    private void addWorkload(int number) {
        String namespace = team.name() + pick("-main", "-prod");
        String pod = "spec: {containers: [{name: a, image: '%s', securityContext: {%s}, resources: {%s}}], %s}"
                .formatted(pick(IMAGES), CONTEXTS.get(number % CONTEXTS.size()), pick(RESOURCES), pick(POD_FIELDS));
        String kind = List.of("Deployment", "CronJob", "Pod", "Service").get(number % 7 % 4);
        String body = switch (kind) {
            case "Deployment" ->
                "spec: {replicas: 0, selector: {matchLabels: {a: b}}, template: {metadata: {labels: {a: b}}, " + pod
                        + "}}";
            case "CronJob" ->
                "spec: {schedule: '@yearly', jobTemplate: {spec: {template: {"
                        + pod.replace("spec: {", "spec: {restartPolicy: Never, ") + "}}}}";
            case "Pod" -> pod;
            default -> "spec: {type: " + pick("ClusterIP", "NodePort") + ", ports: [{port: 80}]}";
        };
        ADMIN.create(Ref.in(namespace, kind, "w" + number), body).allowed();
        remakes.put(
                namespace + " " + kind + " w" + number,
                () -> ADMIN.dry()
                        .create(
                                Ref.in(namespace, kind.equals("Service") ? kind : "Pod", "again"),
                                kind.equals("Service") ? body : pod));
    }

    /** The Tenant, and perhaps one other object with it. */
    private Map<Ref, String> change(ObjectNode tenant) {
        for (int i = 0; i < 2; i++) {
            tenant.setAll((ObjectNode) Yaml.parse(team.fill(pick(
                    "podSecurity: {enforce: " + pick("privileged", "privileged", "baseline", "restricted") + "}",
                    "nodeSelector: {" + pick("", "pool: a", "pool: b") + "}",
                    "limitRange: {limits: ["
                            + pick(
                                    "",
                                    "{type: Container, max: {cpu: '1'}}",
                                    "{type: Container, min: {cpu: 100m}}",
                                    "{type: Container, default: {cpu: 100m}}",
                                    "{type: Pod, max: {cpu: '1'}}")
                            + "]}",
                    "namespaceQuota: {hard: {" + pick("", "", "requests.cpu: '99'", "limits.cpu: '99'") + "}}",
                    "members: [{kind: Group, name: %s, clusterRoles: [%s], environments: [%s]}]"
                            .formatted(pick("g", "h"), pick("view", "edit"), pick("", "prod")),
                    "secrets: ["
                            + pick(
                                    "",
                                    "{name: " + pick("a", "b") + ", environments: [" + pick("", "dev")
                                            + "], from: {namespace: default, name: $t}}")
                            + "]"))));
        }
        if (random.nextInt(8) == 0) {
            tenant.withArrayProperty("namespaces")
                    .addObject()
                    .put("name", team.name() + "-" + tenant.path("namespaces").size());
        }
        var change = new LinkedHashMap<Ref, String>(
                Map.of(team.ref(), "{metadata: {labels: {team: %s}}, spec: %s}".formatted(team.name(), tenant)));
        switch (random.nextInt(4)) {
            case 0, 1 ->
                change.put(
                        Ref.cluster("TenantPolicy", team.name()),
                        team.fill(
                                        "spec: {scope: {selector: {tenants: {matchLabels: {team: $t}}, environments: [%s]}}, enforcement: %s, options: {%s}}")
                                .formatted(
                                        pick("", "prod"),
                                        pick("Deny", "Deny", "Deny", "Warn", "Trial"),
                                        pick(
                                                "image: {mode: allowList, values: [ghcr.io]}",
                                                "image: {mode: denyList, values: [ghcr.io/a, redis]}",
                                                "service-type: {mode: denyList, values: [NodePort]}",
                                                "toleration: {mode: allowList, values: [spot]}",
                                                "image-pull-policy: {mode: " + pick("pin", "allowList")
                                                        + ", values: [Always]}")));
            case 2 ->
                change.put(
                        Ref.cluster("Waiver", team.name()),
                        team.fill(
                                        "spec: {tenantRef: {name: $t}, options: {image: {values: ['%s']}}, reason: a, expires: '2099-01-01T00:00:00Z'}")
                                .formatted(pick(IMAGES)));
            default ->
                change.put(
                        Ref.cluster("GlobalTenantResource", team.name()),
                        team.fill(
                                        "spec: {tenantSelector: {matchLabels: {team: $t}}, resources: [{namespaceSelector: {matchLabels: {%s}}, generators: [{template: '{apiVersion: v1, kind: Secret, metadata: {name: %s-{{ $.tenant.spec.podSecurity.enforce }} }}'}]}]}")
                                .formatted(pick("", "tenantry.dev/environment: dev"), pick("c", "d")));
        }
        return change;
    }

    /** What holds now, found without Tenantry's own code. */
    private Set<String> facts() {
        var facts = new TreeSet<String>();
        remakes.forEach((name, remake) ->
                Optional.of(remake.get()).filter(answer -> !answer.ok()).ifPresent(refusal -> facts.add(name)));
        for (JsonNode name : ADMIN.read(team.ref()).at("/status/namespaces")) {
            String namespace = name.asText();
            facts.add(namespace + " Namespace " + namespace);
            ADMIN.names(Ref.all(namespace, "Secret")).forEach(secret -> facts.add(namespace + " Secret " + secret));
            ADMIN.read(Ref.all(namespace, "RoleBinding"))
                    .path("items")
                    .forEach(binding -> binding.path("subjects")
                            .valueStream()
                            .filter(subject -> !subject.has("namespace"))
                            .forEach(subject -> facts.add(
                                    namespace + " " + subject.path("kind").asText() + " "
                                            + subject.path("name").asText() + " "
                                            + binding.at("/roleRef/name").asText())));
        }
        return facts;
    }

    private static void follow(JsonNode effect, Set<String> facts, Set<String> seen) {
        String topic = effect.path("topic").asText();
        String impact = effect.path("impact").asText();
        String message = effect.path("message").asText();
        if (!topic.equals("object") && !impact.equals("warns") && !message.startsWith("would be changed")) {
            String fact = effect.path("namespace").asText() + " "
                    + effect.path("object").asText()
                    + (topic.equals("access") ? message.substring(message.lastIndexOf(' ')) : "");
            assertThat(impact.equals("breaks") == topic.equals("workload") ? facts.add(fact) : facts.remove(fact))
                    .as("%s is news", effect)
                    .isTrue();
            seen.add(topic + " " + impact);
        }
    }

    private JsonNode preview(Map<Ref, String> change) throws IOException {
        CommandResult result = run(change, "-o", "json");
        assertThat(result.out()).as(result.err()).isNotEmpty();
        return Yaml.parse(result.out());
    }

    private CommandResult run(Map<Ref, String> objects, String... flags) throws IOException {
        Path file = Files.writeString(
                dir.resolve("change.yaml"),
                objects.entrySet().stream()
                        .map(object -> object.getKey()
                                .with(object.getValue())
                                .put("apiVersion", "tenantry.dev/v1alpha1")
                                .toString())
                        .collect(joining("\n---\n")));
        return Cli.run("preview -f " + file, flags);
    }

    private String pick(String... choices) {
        return pick(List.of(choices));
    }

    private String pick(List<String> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
