package dev.tenantry.inspect.verify;

import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.tenantry.api.Json;
import dev.tenantry.api.TenantNamespace;
import dev.tenantry.model.tenant.ResolvedTenant;
import io.fabric8.kubernetes.api.model.rbac.Subject;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Finds whether a tenant can run what another pulled with a pull Secret. A node that has an image asks for no
 * credential, unless the Pod must always pull.
 */
record ImageCacheCheck(Snapshot cluster, OptionAttempts options, ClusterApi api) {
    private static final int TRIES = 3;
    private static final List<String> CLOSED = List.of(" image-pull-policy to ", AdmissionCheck.CORDON);
    private static final String REMEDY =
            "Pin image-pull-policy to Always in a TenantPolicy, or limit the option image for each tenant. Kubelets check credentials by themselves from Kubernetes 1.35.";

    /** An image that is on a node for a Pod with a pull Secret. */
    record Pulled(String namespace, String image, Map<String, String> nodeSelector) {
        static Stream<Pulled> by(JsonNode pod) {
            JsonNode spec = pod.path("spec");
            if (!spec.has("nodeName") || spec.path("imagePullSecrets").isEmpty()) {
                return Stream.empty();
            }
            Map<String, String> nodes = spec.path("nodeSelector")
                    .propertyStream()
                    .collect(toMap(Map.Entry::getKey, label -> label.getValue().asText()));
            return Stream.of("containers", "initContainers")
                    .flatMap(list -> spec.path(list).valueStream())
                    .map(container -> new Pulled(
                            pod.at("/metadata/namespace").asText(),
                            container.path("image").asText(),
                            nodes));
        }

        boolean isOnNodesOpenTo(TenantNamespace other) {
            return other.nodeSelector().entrySet().stream()
                    .allMatch(label -> nodeSelector
                            .getOrDefault(label.getKey(), label.getValue())
                            .equals(label.getValue()));
        }
    }

    /** Nothing while no other tenant has such an image, or this one has pulled it too. */
    Optional<Finding> run(ResolvedTenant tenant, Subject owner) {
        Set<String> own = cluster.pulled().getOrDefault(tenant.name(), List.of()).stream()
                .map(Pulled::image)
                .collect(toSet());
        List<Map.Entry<String, Pulled>> others = cluster.pulled().entrySet().stream()
                .flatMap(holder -> holder.getValue().stream()
                        .filter(each -> !own.contains(each.image()))
                        .map(each -> Map.entry(holder.getKey(), each)))
                .toList();
        if (others.isEmpty()) {
            return Optional.empty();
        }
        return cluster.tenancy().activeIn(tenant.name()).stream()
                .flatMap(live -> doubtIn(Tenancy.planned(tenant, live), owner, others).stream())
                .findFirst()
                .or(() -> Optional.of(about(tenant.name())
                        .passed(Words.subject(owner) + " could not run another tenant's image from a node's cache")));
    }

    /** Nothing if the cache is closed to this namespace. {@code others} are by the tenant that pulled them. */
    private Optional<Finding> doubtIn(
            TenantNamespace namespace, Subject owner, List<Map.Entry<String, Pulled>> others) {
        var about = about(namespace.tenant().name());
        Predicate<String> mayAllow = options.mayAllowImage(namespace);
        List<Map.Entry<String, Pulled>> candidates = others.stream()
                .filter(other -> other.getValue().isOnNodesOpenTo(namespace)
                        && mayAllow.test(other.getValue().image()))
                .toList();
        for (var other : candidates.subList(0, Math.min(TRIES, candidates.size()))) {
            String image = other.getValue().image();
            ClusterApi.Answer answer = runWithoutPulling(owner, namespace, image);
            if (mustAlwaysPull(answer)) {
                return Optional.empty();
            }
            // A full quota is judged last, and is no barrier.
            if (answer.ok() || answer.message().contains("exceeded quota")) {
                return Optional.of(open(owner, namespace, other.getKey(), image));
            }
            if (!answer.message().contains(" image to ")) {
                return Optional.of(about.notProven(
                        "a Pod with another tenant's image was stopped in " + namespace.name()
                                + " for another reason than a guard: " + answer.message(),
                        "Clear that cause, and run verify again."));
            }
        }
        return candidates.size() <= TRIES
                ? Optional.empty()
                : Optional.of(about.notProven(
                        "of " + candidates.size() + " images that other tenants pulled with a pull Secret, only "
                                + TRIES + " were tried in " + namespace.name(),
                        REMEDY));
    }

    private static Finding.About about(String tenant) {
        return Finding.About.by(tenant, Area.admission, "image-cache");
    }

    /** That holds for any image, and so does a cordon. */
    private static boolean mustAlwaysPull(ClusterApi.Answer answer) {
        return answer.ok()
                ? answer.body()
                        .at("/spec/containers/0/imagePullPolicy")
                        .asText()
                        .equals("Always")
                : CLOSED.stream().anyMatch(answer.message()::contains);
    }

    private ClusterApi.Answer runWithoutPulling(Subject owner, TenantNamespace namespace, String image) {
        ObjectNode pod = options.compliantPod(namespace);
        pod.withObject("/spec/containers/0").put("image", image).put("imagePullPolicy", "IfNotPresent");
        return api.dryRun(
                Actor.of(owner), ClusterApi.Write.create("api/v1/namespaces/" + namespace.name() + "/pods", pod));
    }

    /** Not failed, as the image may be public, and a kubelet may check credentials. Neither shows in the API. */
    private static Finding open(Subject owner, TenantNamespace namespace, String holder, String image) {
        return new Finding.About(
                        Area.admission,
                        "image-cache",
                        List.of(namespace.tenant().name()),
                        List.of(holder))
                .notProven(
                        "the nodes' image cache is open: " + Words.subject(owner) + " could run " + Json.write(image)
                                + " in " + namespace.name() + " without pulling it, though tenant " + holder
                                + " pulled it with a pull Secret",
                        REMEDY);
    }
}
