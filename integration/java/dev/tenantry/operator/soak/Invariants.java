package dev.tenantry.operator.soak;

import static dev.tenantry.testing.Cluster.ADMIN;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.flatMapping;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.summingInt;
import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.tenantry.api.Keys;
import dev.tenantry.testing.Answer;
import dev.tenantry.testing.Ref;
import dev.tenantry.testing.Status;
import dev.tenantry.testing.User;
import dev.tenantry.testing.Yaml;
import io.fabric8.kubernetes.client.KubernetesClientException;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.CompletionException;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What must hold at every moment, and what must once the cluster has caught up. It asks only the API server. */
record Invariants(Intent intent) {
    private static final List<String> IMAGES = Stream.concat(
                    Intent.REGISTRIES.stream(), Stream.of(Intent.BASE, Intent.WAIVED, "evil.example"))
            .toList();

    static String podFrom(String registry) {
        return "spec: {containers: [{name: a, image: " + registry + "/app}]}";
    }

    /** Returns false if the API server was down for a part of it. */
    boolean holdNow(Random random) {
        try {
            List<String> namespaces = items("Namespace")
                    .map(namespace -> namespace.at("/metadata/name").asText())
                    .filter(name -> name.matches("soak[0-9]-.*"))
                    .toList();
            nothingIsLost();
            nobodyHasMore();
            noBudgetIsOverdrawn();
            nothingForbiddenGetsIn(namespaces.get(random.nextInt(namespaces.size())));
            return true;
        } catch (CompletionException | KubernetesClientException down) {
            return false;
        }
    }

    void holdExactly() {
        Intent.TENANTS.forEach(tenant -> {
            JsonNode object = ADMIN.read(Ref.cluster("Tenant", tenant));
            assertThat(object.at("/status/observedGeneration")).as(tenant).isEqualTo(object.at("/metadata/generation"));
            assertThat(Status.condition(object.path("status"), "Ready")
                            .path("reason")
                            .asText())
                    .as("%s: %s", tenant, object.path("status"))
                    .isEqualTo("Provisioned");
            String file = ADMIN.read(Ref.in(tenant + "-a", "Secret", "pull"))
                    .at("/data/.dockerconfigjson")
                    .asText();
            assertThat(new String(Base64.getDecoder().decode(file), UTF_8))
                    .contains(Base64.getEncoder().encodeToString(("robot:edition-" + intent.edition).getBytes(UTF_8)));
        });
        Map<String, List<String>> access = access();
        intent.holders.forEach((namespace, tenant) -> {
            Stream<String> images = IMAGES.stream()
                    .filter(registry -> allows(namespace, registry))
                    .map(registry -> "image " + registry);
            assertThat(Stream.concat(access.getOrDefault(namespace, List.of()).stream(), images))
                    .as(namespace)
                    .containsExactlyInAnyOrderElementsOf(intent.facts(tenant));
            assertThat(ADMIN.read(Ref.in(namespace, "ConfigMap", "copy")).path("data"))
                    .as(namespace)
                    .isEqualTo(Yaml.parse("{edition: '%d', tenant: %s}".formatted(intent.edition, tenant)));
            ADMIN.read(Ref.in(namespace, "NetworkPolicy", "tenantry-isolation"));
        });
        slices().forEach((tenant, pods) ->
                assertThat(pods).as("the slices of " + tenant).isLessThanOrEqualTo(intent.tenants.get(tenant).pods));
        assertThat(items("Namespace")
                        .filter(namespace ->
                                namespace.at("/metadata/name").asText().startsWith("soak"))
                        .map(namespace -> namespace.at("/status/phase").asText()))
                .containsOnly("Active");
    }

    private void nothingIsLost() {
        Map<String, String> found = Stream.of("ConfigMap", "Pod")
                .flatMap(kind -> items(kind)
                        .map(object -> Map.entry(
                                kind + "/" + object.at("/metadata/namespace").asText() + "/"
                                        + object.at("/metadata/name").asText(),
                                object.at("/metadata/uid").asText())))
                .collect(toMap(Map.Entry::getKey, Map.Entry::getValue));
        intent.kept.forEach((key, uid) -> assertThat(found.get(key))
                .as("%s, which nobody asked to delete", key)
                .isEqualTo(uid));
    }

    private void nobodyHasMore() {
        access().forEach((namespace, held) -> held.forEach(fact -> assertThat(intent.isPossible(namespace, fact))
                .as("%s in %s was granted", fact, namespace)
                .isTrue()));
    }

    /** Within its slice a namespace is held by Kubernetes' own quota. */
    private void noBudgetIsOverdrawn() {
        slices().forEach((tenant, pods) -> assertThat(pods)
                .as("the slices of %s, beside its budget", tenant)
                .isLessThanOrEqualTo(intent.mostPods.get(tenant)));
    }

    private void nothingForbiddenGetsIn(String namespace) {
        for (String tenant : Intent.TENANTS) {
            User owner = ADMIN.as(Intent.ownerOf(tenant)).dry();
            BiConsumer<String, Answer> refused = (what, answer) -> assertThat(passedTheRules(answer))
                    .as("%s of %s in %s is admitted", what, owner.name(), namespace)
                    .isFalse();
            Ref pod = Ref.in(namespace, "Pod", "probe");
            if (!intent.isPossible(namespace, owner.name() + " admin")) {
                refused.accept("a ConfigMap", owner.create(Ref.in(namespace, "ConfigMap", "probe")));
                continue;
            }
            IMAGES.stream()
                    .filter(registry -> !intent.isPossible(namespace, "image " + registry))
                    .forEach(registry ->
                            refused.accept("an image from " + registry, owner.create(pod, podFrom(registry))));
            refused.accept(
                    "a Pod on the host's network",
                    owner.create(pod, podFrom(Intent.BASE).replace("spec: {", "spec: {hostNetwork: true, ")));
            refused.accept("another tenant's label", owner.label(Ref.namespace(namespace), Keys.TENANT, "another"));
            refused.accept(
                    "the end of isolation", owner.delete(Ref.in(namespace, "NetworkPolicy", "tenantry-isolation")));
        }
    }

    /** A full quota or budget refuses a Pod only after the rules have passed it. */
    private static boolean passedTheRules(Answer answer) {
        return answer.ok() || answer.message().matches("(?s).*(exceeded quota|budget).*");
    }

    private boolean allows(String namespace, String registry) {
        Answer answer = ADMIN.as(Intent.ownerOf(intent.holders.get(namespace)))
                .dry()
                .create(Ref.in(namespace, "Pod", "probe"), podFrom(registry));
        return passedTheRules(answer);
    }

    private static Map<String, List<String>> access() {
        return items("RoleBinding")
                .filter(binding -> binding.at("/metadata/namespace").asText().matches("soak[0-9]-.*"))
                .collect(groupingBy(
                        binding -> binding.at("/metadata/namespace").asText(),
                        flatMapping(
                                binding -> binding.path("subjects")
                                        .valueStream()
                                        .filter(subject ->
                                                !subject.path("name").asText().startsWith("owners-of."))
                                        .map(subject -> subject.path("name").asText() + " "
                                                + binding.at("/roleRef/name").asText()),
                                Collectors.toList())));
    }

    /** What each tenant's ResourceQuotas allow together. */
    private static Map<String, Integer> slices() {
        return items("ResourceQuota")
                .filter(quota -> Intent.TENANTS.contains(
                        quota.at("/metadata/labels").path(Keys.TENANT).asText()))
                .collect(groupingBy(
                        quota -> quota.at("/metadata/labels").path(Keys.TENANT).asText(),
                        summingInt(quota -> quota.at("/spec/hard/pods").asInt())));
    }

    private static Stream<JsonNode> items(String kind) {
        Answer list = ADMIN.get(Ref.all(null, kind));
        if (!list.ok()) {
            throw new KubernetesClientException(list.message());
        }
        return list.body().path("items").valueStream();
    }
}
