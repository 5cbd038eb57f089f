package dev.tenantry.operator;

import static dev.tenantry.testing.Cluster.ADMIN;
import static dev.tenantry.testing.Eventually.eventually;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.tenantry.api.Keys;
import dev.tenantry.operator.hostnames.UniqueHostnames;
import dev.tenantry.testing.Alone;
import dev.tenantry.testing.Answer;
import dev.tenantry.testing.Policy;
import dev.tenantry.testing.Ref;
import dev.tenantry.testing.Replica;
import dev.tenantry.testing.Slow;
import dev.tenantry.testing.Status;
import dev.tenantry.testing.Team;
import java.util.function.BiFunction;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The manual's limits, from both sides. The operator has a heap of 128 MiB, and a thousand copies would slow other tests. */
@Slow
@Alone
class StatedLimitsIT {
    private static final String TOO_LARGE = "TooLarge";

    @ParameterizedTest(name = "{1}: {2}")
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            Tenant       | owners: [%s]                                                        | 128  | {kind: User, name: u#}
            Tenant       | members: [%s]                                                       | 256  | {kind: User, name: u#}
            Tenant       | serviceAccounts: [%s]                                               | 32   | {name: a#, clusterRoles: [view]}
            Tenant       | environments: [%s], defaultEnvironment: e0                          | 16   | {name: e#}
            Tenant       | namespaces: [%s]                                                    | 2000 | {name: limits-#}
            TenantPolicy | options: {image: {mode: allowList, values: [%s]}}                   | 512  | a.io/r#
            TenantPolicy | options: {image: {mode: allowList, values: [a], alwaysAllow: [%s]}} | 64   | a.io/r#
            TenantPolicy | options: {image: {mode: allowList, patterns: [%s]}}                 | 16   | a.io/r#
            TenantPolicy | options: {%s}                                                       | 32   | o#: {mode: allowList, values: [a]}
            OptionType   | fields: [%s]                                                        | 16   | {resource: things, path: spec.f#}
            """)
    void lists(String kind, String field, int most, String item) {
        String scope = kind.equals("TenantPolicy") ? "scope: {platformWide: {}}, " : "";
        check(
                most,
                "at most " + most,
                n -> ADMIN.dry()
                        .create(Ref.cluster(kind, "limits"), "spec: {" + scope + field.formatted(many(n, item)) + "}"));
    }

    @Test
    void texts() {
        IntFunction<String> patterns =
                n -> "patterns: [" + many(4, "#" + "p".repeat(249)) + ", " + "p".repeat(n - 1000) + "]";
        check(253, "253", n -> policy("values: [" + "v".repeat(n) + "]"));
        check(256, "256", n -> policy("patterns: [" + "p".repeat(n) + "]"));
        check(1024, "1024", n -> policy(patterns.apply(n)));
        check(
                65_536,
                "65536",
                n -> Replica.global(Team.next(), "long")
                        .by(ADMIN.dry())
                        .apply("resources: [{generators: [{template: '#" + "a".repeat(n - 1) + "'}]}]"));
    }

    /** Its binding's name goes into URLs, where these characters mean something. */
    @Test
    void theNameOfARole() {
        IntFunction<String> role = n -> "a?b#c&d+e" + "r".repeat(n - 9);
        String holder = "{kind: User, name: u#, clusterRoles: [ROLE]}";
        BiFunction<Integer, Integer, String> members = (count, length) ->
                "members: [" + many(count, holder).replace("ROLE", "'" + role.apply(length) + "'") + "]";
        var team = Team.ready("{}");
        check(200, "200", n -> team.apply(ADMIN.dry(), members.apply(1, n)));

        for (int count : new int[] {2, 1, 0}) {
            team.apply(ADMIN, members.apply(count, 200)).allowed();
            eventually(() -> assertThat(ADMIN.read(Ref.all(team.main(), "RoleBinding"))
                            .path("items")
                            .valueStream()
                            .filter(binding ->
                                    binding.at("/roleRef/name").asText().equals(role.apply(200)))
                            .flatMap(binding -> binding.path("subjects").valueStream()))
                    .hasSize(count));
        }
    }

    @Test
    void theImagesOfAPod() {
        var team = Team.ready("{}");
        Policy.of(team, "image: {mode: allowList, patterns: ['a.io/.*']}");
        String usual = many(63, "{name: c#, image: a.io/" + "r".repeat(251) + "}");

        check(
                16_384,
                "16,384 characters together",
                n -> team.owner()
                        .dry()
                        .create(
                                team.object("Pod", "p"),
                                "spec: {containers: [%s, {name: last, image: a.io/%s}]}"
                                        .formatted(usual, "r".repeat(n - 63 * 256 - 5))));
    }

    @Test
    void theHostnamesOfAnObject() {
        Team team = UniqueHostnames.ready().team();

        check(
                256,
                "at most 256",
                n -> team.owner()
                        .dry()
                        .create(
                                team.object("Ingress", "i"),
                                "spec: {rules: [" + many(n, "{host: h#." + team.name() + ".test}") + "]}"));
    }

    @Test
    void theKeysOfANamespace() {
        var team = Team.ready("{}");
        Ref main = team.namespace("main");
        JsonNode namespace = ADMIN.read(main);
        int present = Stream.of("/metadata/labels", "/metadata/annotations", "/spec/finalizers")
                .mapToInt(part -> namespace.at(part).size())
                .sum();

        check(
                512,
                "at most 512 labels",
                n -> team.owner().dry().patch(main, "metadata: {labels: {" + many(n - present, "k#: v") + "}}"));
        check(
                48 << 10,
                "48 KiB",
                n -> team.owner().dry().patch(main, "metadata: {annotations: {a: " + "x".repeat(n - 1) + "}}"));
    }

    @Test
    void theObjectsThatAReplicationWritesAndReads() {
        var team = Team.ready("{}");
        var writer = Replica.local(team, "writer");

        writer.failing(maps(1001, 1), TOO_LARGE, "at most 1000 objects");
        writer.ready(maps(1000, 1));

        Ref counter = countingMapsOf(team);
        ADMIN.create(team.object("ConfigMap", "more"), "metadata: {labels: {counted: 'yes'}}")
                .allowed();
        Status.awaitNotReady(counter, TOO_LARGE, "at most 1000 objects");

        ADMIN.delete(counter).allowed();
        writer.delete();
    }

    /** Sizes count an object's metadata too, so these come within two parts in a thousand. */
    @Test
    void theBytesThatAReplicationWritesAndReads() {
        var team = Team.ready("{}");
        var writer = Replica.local(team, "writer");
        writer.failing(maps(8, (4 << 20) / 8), TOO_LARGE, "4 MiB");
        writer.ready(maps(8, (4 << 20) / 8 - 1000));
        writer.ready(maps(4, (2 << 20) / 4 - 1000));

        Ref counter = countingMapsOf(team);
        writer.ready(maps(4, (2 << 20) / 4));
        Status.awaitNotReady(counter, TOO_LARGE, "2 MiB");

        ADMIN.delete(counter).allowed();
        writer.delete();
    }

    /** Its block selects no namespace, so that only its size is judged. */
    @Test
    void theTokensOfATenantResource() {
        var replica = Replica.local(Team.ready("{}"), "large");
        IntFunction<String> spec = n ->
                "resources: [{namespaceSelector: {matchLabels: {a: b}}, rawItems: [{apiVersion: v1, kind: ConfigMap, metadata: {name: a}, list: ["
                        + many(n, "0") + "]}]}]";

        replica.failing(spec.apply(200_000), TOO_LARGE, "at most 200000");
        replica.ready(spec.apply(199_900));
        replica.delete();
    }

    @Test
    void theKindsOfAReplication() {
        for (int earlier : new int[] {63, 64}) {
            var replica = Replica.global(Team.ready("{}"), "kinds");
            replica.ready("resources: [{generators: [{template: '#'}]}]");
            ADMIN.patch(
                            replica.ref(),
                            "metadata: {annotations: {%s: \"%s\"}}"
                                    .formatted(
                                            Keys.REPLICATED_KINDS,
                                            many(earlier, "gone#.example.com").replace(",", "\\n")))
                    .allowed();
            if (earlier == 63) {
                replica.ready(maps(1, 1));
            } else {
                replica.failing(maps(1, 1), TOO_LARGE, "at most 64 kinds");
            }
            replica.delete();
        }
    }

    @Test
    void thePullSecretsOfAnAccount() {
        var team = Team.ready("{}");
        Ref account = team.object("ServiceAccount", "puller");
        Ref target = team.object("RegistryTarget", "pull");
        ADMIN.create(account, "imagePullSecrets: [" + many(32, "{name: s#}") + "]")
                .allowed();
        team.owner().create(target, "spec: {serviceAccounts: [puller]}").allowed();
        Status.awaitNotReady(target, "ApplyFailed", "puller has no room");

        ADMIN.patch(account, "imagePullSecrets: [" + many(31, "{name: s#}") + "]")
                .allowed();
        eventually(
                () -> assertThat(ADMIN.read(account).path("imagePullSecrets")).hasSize(32));
    }

    private static void check(int most, String words, IntFunction<Answer> write) {
        write.apply(most).allowed();
        write.apply(most + 1).refused(words);
    }

    private static Answer policy(String rule) {
        return ADMIN.dry()
                .create(
                        Ref.cluster("TenantPolicy", "limits"),
                        "spec: {scope: {platformWide: {}}, options: {priority-class: {mode: allowList, " + rule
                                + "}}}");
    }

    private static String maps(int count, int bytes) {
        return """
                resources:
                  - generators:
                %s""".formatted(IntStream.range(0, 8)
                .mapToObj(part -> """
                      - template: |
                          {{ range untilStep %d %d 8 }}
                          ---
                          {apiVersion: v1, kind: ConfigMap, metadata: {name: m{{ . }}, labels: {counted: 'yes'}}, data: {a: {{ repeat %d "x" }}}}
                          {{ end }}
                """.formatted(part, count, bytes))
                .collect(joining()));
    }

    /** A ready replication that reads all the {@link #maps} of the tenant. */
    private static Ref countingMapsOf(Team team) {
        var counter = Replica.local(team, "counter");
        counter.ready("""
                resources:
                  - context: {resources: [{index: all, apiVersion: v1, kind: ConfigMap, selector: {matchLabels: {counted: 'yes'}}}]}
                    generators: [{template: "{apiVersion: v1, kind: Secret, metadata: {name: counted-{{ len .all }}}}"}]
                """);
        return counter.ref();
    }

    /** In {@code item}, # stands for its number. */
    private static String many(int count, String item) {
        return IntStream.range(0, count)
                .mapToObj(i -> item.replace("#", Integer.toString(i)))
                .collect(joining(","));
    }
}
