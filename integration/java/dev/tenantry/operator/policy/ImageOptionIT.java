package dev.tenantry.operator.policy;

import static dev.tenantry.testing.Cluster.ADMIN;
import static java.util.stream.Collectors.joining;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.tenantry.testing.Answer;
import dev.tenantry.testing.Policy;
import dev.tenantry.testing.Team;
import dev.tenantry.testing.User;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ImageOptionIT {
    private static final String DIGEST = "@sha256:" + "a".repeat(64);
    private static Team team;
    private static User owner;

    @BeforeAll
    static void tenant() {
        team = Team.ready("owners: [{kind: User, name: $t-owner, clusterRoles: [cluster-admin]}]");
        owner = team.owner().dry();
        Policy.of(team, """
                image: {mode: allowList, patterns: ['quay[.]io/[a-z]+/tool'], values: [
                  ghcr.io/solar, registry.k8s.io, 'Registry.Example.com:5000/a/b/c/', nginx, 'node:20', bitnami/redis, 'localhost/x:1',
                  old_mirror.example.com/solar]}""");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "ghcr.io/solar/app",
                "ghcr.io/solar/a/b:1",
                "ghcr.io/solar:1",
                "GHCR.io/solar/app",
                "registry.k8s.io/pause:3.10",
                "registry.example.com:5000/a/b/c/d",
                "nginx",
                "node:20",
                "nginx:1.27",
                "library/nginx",
                "docker.io/nginx",
                "index.docker.io/library/nginx",
                "bitnami/redis:7",
                "old_mirror.example.com/solar/app",
                "quay.io/team/tool:2",
                "localhost/x:1"
            })
    void allowed(String image) {
        create(Samples.pod(image)).allowed();
        if (image.equals("node:20") || image.equals("localhost/x:1")) {
            // The rule names the tag, and a runtime would go by the digest.
            create(Samples.pod(image + DIGEST)).refused("limits image");
        } else {
            create(Samples.pod(image + DIGEST)).allowed();
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "ghcr.io/solar-evil/x",
                "ghcr.io.example.com/solar/x",
                "ghcr.io:5000/solar/x",
                "node:20/x",
                "node:21",
                "evil.io/ghcr.io/solar/x",
                "ghcr.io/solar/../evil/x",
                "registry.k8s.io",
                "registry.k8s.io:1",
                "registry.example.com/a/b/c",
                "nginx-evil",
                "nginx/x",
                "Library/nginx",
                "bitnami/redis2",
                "docker.io/old_mirror.example.com/solar/app",
                "quay.io/team/tool/more",
                "x.quay.io/team/tool",
                "localhost/x:2",
                "localhost/x:1@sha256:0"
            })
    void refused(String image) {
        create(Samples.pod(image))
                .refused("limits image to \"ghcr.io/solar\"", "; spec.containers[0].image is \"" + image + "\"");
    }

    @Test
    void everyPlaceForAnImageIsJudged() {
        String pod =
                "spec: {containers: [{name: a, image: nginx}, {name: b, image: %s}], initContainers: [{name: i, image: %s}]}";
        create(pod.formatted("evil", "nginx")).refused("spec.containers[1].image is \"evil\"");
        create(pod.formatted("nginx", "evil")).refused("spec.initContainers[0].image is \"evil\"");

        var running = team.object("Pod", "running");
        team.owner().create(running, pod.formatted("nginx", "nginx")).allowed();
        String update = "spec: {containers: [{name: b, image: '%s'}]}";
        owner.strategicPatch(running, update.formatted("evil")).refused("spec.containers[1].image is \"evil\"");
        owner.strategicPatch(running, update.formatted("nginx:2")).allowed();
        String debug = "spec: {ephemeralContainers: [{name: debug, image: %s}]}";
        owner.patch(running.sub("ephemeralcontainers"), debug.formatted("evil"))
                .refused("spec.ephemeralContainers[0].image");
        owner.patch(running.sub("ephemeralcontainers"), debug.formatted("nginx"))
                .allowed();
    }

    @Test
    void imageVolumesAreJudged() {
        String pod = "spec: {containers: [{name: a, image: nginx}], volumes: [{name: v, image: {reference: %s}}]}";
        Answer twin = create(pod.formatted("nginx"));
        assumeTrue(twin.body().at("/spec/volumes/0").has("image"), "this Kubernetes has no image volumes");
        create(pod.formatted("evil")).refused("spec.volumes[0].image.reference is \"evil\"");
    }

    @Test
    void platformAdminsAreBoundToo() {
        ADMIN.dry().create(team.object("Pod", "p"), Samples.pod("evil")).refused("limits image");
        ADMIN.dry().create(team.object("Pod", "p"), Samples.pod("nginx")).allowed();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Deployment  | spec.template                  | spec: {selector: {matchLabels: {a: b}}, template: {metadata: {labels: {a: b}}, %s}}
            StatefulSet | spec.template                  | spec: {selector: {matchLabels: {a: b}}, template: {metadata: {labels: {a: b}}, %s}}
            DaemonSet   | spec.template                  | spec: {selector: {matchLabels: {a: b}}, template: {metadata: {labels: {a: b}}, %s}}
            Job         | spec.template                  | spec: {template: {%s}}
            CronJob     | spec.jobTemplate.spec.template | spec: {schedule: "@daily", jobTemplate: {spec: {template: {%s}}}}
            """)
    void aWorkloadWhosePodsWouldBeRefusedDrawsAWarning(String kind, String path, String workload) {
        String pod = "spec: {containers: [{name: a, image: %s}], restartPolicy: "
                + (kind.endsWith("Job") ? "Never}" : "Always}");
        owner.create(team.object(kind, "w"), workload.formatted(pod.formatted("evil")))
                .warned("limits image", path + ".spec.containers[0].image is \"evil\"");
        owner.create(team.object(kind, "w"), workload.formatted(pod.formatted("nginx")))
                .quiet();
    }

    @Test
    void theLargestRuleJudgesTheLargestPodAndMoreIsRefusedInWords() {
        var big = Team.ready("{}");
        String values = IntStream.range(0, 512)
                .mapToObj(i -> "registry.example.com/group/project/repo" + i)
                .collect(joining(","));
        String patterns =
                IntStream.range(0, 4).mapToObj(i -> "p" + i + "x".repeat(254)).collect(joining(","));
        Policy.of(big, "image: {mode: allowList, values: [" + values + "], patterns: [" + patterns + "]}");

        BiFunction<Integer, String, Answer> create = (count, repository) -> big.owner()
                .dry()
                .create(
                        big.object("Pod", "p"),
                        IntStream.range(0, count)
                                .mapToObj(i ->
                                        "{name: c%d, image: 'registry.example.com/group/project/%s:v1.2.3@sha512:%s'}"
                                                .formatted(
                                                        i,
                                                        i == count - 1 ? repository : "repo511/sub",
                                                        "f".repeat(128)))
                                .collect(joining(",", "spec: {containers: [", "]}")));
        create.apply(80, "repo511").allowed();
        create.apply(80, "repo512").refused("more (see tenantry options); spec.containers[79].image is");
        create.apply(81, "repo511").refused("a Pod has at most 80 containers");
    }

    private static Answer create(String pod) {
        return owner.create(team.object("Pod", "p"), pod);
    }

    @Test
    void aMalformedImagePassesNoRule() {
        var wind = Team.ready("{}");
        Policy.of(wind, "image: {mode: allowList, values: [ghcr.io/wind, nginx], patterns: ['quay[.]io/wind']}");
        Function<String, Answer> create =
                image -> wind.owner().dry().create(wind.object("Pod", "p"), Samples.pod(image));
        String digest = "@sha256:" + "0a".repeat(32);

        Stream.of(
                        "ghcr.io/wind@evil/x",
                        "ghcr.io/wind:evil/x",
                        "ghcr.io/wind/a@evil/x",
                        "ghcr.io/wind/",
                        "ghcr.io/wind//a",
                        "ghcr.io/wind/a b",
                        "ghcr.io/wind/a\nb",
                        "ghcr.io/wind/%2e%2e/evil",
                        "nginx:1@evil.example/x",
                        "quay.io/wind@evil/x")
                .forEach(image -> create.apply(image).refused("limits image"));
        Stream.of(
                        "ghcr.io/wind",
                        "ghcr.io/wind/a_b/c--d.e:V1.0-x" + digest,
                        "nginx" + digest,
                        "quay.io/wind:1" + digest)
                .forEach(image -> create.apply(image).allowed());
    }
}
