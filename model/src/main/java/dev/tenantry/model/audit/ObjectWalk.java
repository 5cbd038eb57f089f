package dev.tenantry.model.audit;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.tenantry.api.Json;
import dev.tenantry.common.ClusterReader;
import dev.tenantry.common.Few;
import dev.tenantry.common.ResourceType;
import io.fabric8.kubernetes.api.model.PersistentVolumeClaim;
import io.fabric8.kubernetes.api.model.Pod;
import io.fabric8.kubernetes.api.model.ReplicationController;
import io.fabric8.kubernetes.api.model.apps.DaemonSet;
import io.fabric8.kubernetes.api.model.apps.Deployment;
import io.fabric8.kubernetes.api.model.apps.ReplicaSet;
import io.fabric8.kubernetes.api.model.apps.StatefulSet;
import io.fabric8.kubernetes.api.model.batch.v1.CronJob;
import io.fabric8.kubernetes.api.model.batch.v1.Job;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;

/** Goes through a cluster's objects one at a time. It keeps none of them, only who owns each workload. */
public final class ObjectWalk<R> {
    private static final ResourceType PODS = ResourceType.of(Pod.class);
    private static final ResourceType CLAIMS = ResourceType.of(PersistentVolumeClaim.class);

    /** Owners come before what they own. */
    private static final List<ResourceType> WORKLOADS = Stream.of(
                    CronJob.class,
                    Deployment.class,
                    StatefulSet.class,
                    DaemonSet.class,
                    ReplicationController.class,
                    Job.class,
                    ReplicaSet.class)
            .map(ResourceType::of)
            .toList();

    /** The first's template stands for the second. */
    private static final Set<String> MAKES = Set.of("Deployment ReplicaSet", "CronJob Job");

    /** Beyond this many namespaces, one list of all costs less than a list of each. */
    private static final int FEW = 10;

    private final ClusterReader cluster;
    private final Optional<Set<String>> namespaces;
    private final Function<Examined, List<R>> judge;
    private final Sink<R> sink;
    private final Consumer<String> notJudged;
    private final Map<TopOwner, TopOwner> owners = new HashMap<>();
    private final Map<List<?>, List<R>> replicas = new HashMap<>();
    private String replicasIn = "";

    /** Hears of each object for which the judge has found something. */
    public interface Sink<R> {
        void found(TopOwner owner, List<R> results, boolean isPod);
    }

    /** Without {@code namespaces} it takes all, and cluster-scoped objects too. */
    public ObjectWalk(
            ClusterReader cluster,
            Optional<Set<String>> namespaces,
            Function<Examined, List<R>> judge,
            Sink<R> sink,
            Consumer<String> notJudged) {
        this.cluster = cluster;
        this.namespaces = namespaces;
        this.judge = judge;
        this.sink = sink;
        this.notJudged = notJudged;
    }

    /** Workloads and Pods, and then these resources. */
    public void walk(Set<String> resources) {
        Stream<ResourceType> others = resources.stream().flatMap(resource -> cluster.byResource(resource).stream());
        Stream.of(WORKLOADS.stream(), Stream.of(PODS), others)
                .flatMap(Function.identity())
                .distinct()
                .forEach(type -> list(cluster, type, namespaces, object -> visit(type, object), notJudged));
    }

    /** With one request where that is allowed and worth it. */
    public static void list(
            ClusterReader cluster,
            ResourceType type,
            Optional<Set<String>> namespaces,
            Consumer<ObjectNode> each,
            Consumer<String> notJudged) {
        if (namespaces.isEmpty()) {
            if (!cluster.list(type, null, each)) {
                notJudged.accept(type.resource() + ", which may not be listed");
            }
        } else if (type.namespaced()
                && (namespaces.get().size() <= FEW
                        || !cluster.list(
                                type,
                                null,
                                object -> Optional.of(object)
                                        .filter(any -> namespaces
                                                .get()
                                                .contains(object.at("/metadata/namespace")
                                                        .asText()))
                                        .ifPresent(each)))) {
            List<String> refused = namespaces.get().stream()
                    .sorted()
                    .filter(namespace -> !cluster.list(type, namespace, each))
                    .toList();
            if (!refused.isEmpty()) {
                notJudged.accept(type.resource() + ", which may not be listed in " + Few.of(refused));
            }
        }
    }

    private void visit(ResourceType type, ObjectNode object) {
        JsonNode metadata = object.path("metadata");
        String namespace = metadata.path("namespace").asText();
        TopOwner self = TopOwner.of(namespace, object, metadata);
        Optional<TopOwner> controller = metadata.path("ownerReferences")
                .valueStream()
                .filter(owner -> owner.path("controller").asBoolean())
                .findFirst()
                .map(owner -> TopOwner.of(namespace, owner, owner));
        TopOwner top =
                controller.map(owner -> owners.getOrDefault(owner, owner)).orElse(self);
        boolean fromTemplate = controller
                .filter(owner -> WORKLOADS.stream()
                        .anyMatch(workload -> workload.kind().equals(owner.kind())
                                && workload.apiVersion().equals(owner.apiVersion())))
                .isPresent();
        boolean isWorkload = WORKLOADS.contains(type);
        if (isWorkload && controller.isPresent()) {
            owners.put(self, top);
        }
        if (hasEnded(type, object)
                || controller
                        .filter(owner -> MAKES.contains(owner.kind() + " " + type.kind()) && fromTemplate)
                        .isPresent()) {
            return;
        }
        if (type.equals(CLAIMS) && metadata.path("annotations").has("pv.kubernetes.io/bound-by-controller")) {
            object.withObjectProperty("spec").remove("volumeName");
        }
        if (type.equals(PODS)) {
            // The scheduler and kubectl debug add these, so a new Pod would have neither.
            object.withObjectProperty("spec").remove(List.of("nodeName", "ephemeralContainers"));
        }
        object.remove("status");
        report(
                top,
                type.equals(PODS) && fromTemplate
                        ? ofReplica(controller.orElseThrow(), object)
                        : judge.apply(new Examined(type, object, Examined.Origin.STORED)),
                type.equals(PODS));
        if (isWorkload) {
            report(
                    top,
                    judge.apply(fromTemplate(
                            PODS,
                            object.at(
                                    type.kind().equals("CronJob")
                                            ? "/spec/jobTemplate/spec/template"
                                            : "/spec/template"),
                            self)),
                    false);
            object.at("/spec/volumeClaimTemplates")
                    .forEach(claim -> report(top, judge.apply(fromTemplate(CLAIMS, claim, self)), false));
        }
    }

    /** The Pods of one revision are alike, so one is judged for all. Lists come namespace by namespace. */
    private List<R> ofReplica(TopOwner controller, JsonNode pod) {
        if (!controller.namespace().equals(replicasIn)) {
            replicasIn = controller.namespace();
            replicas.clear();
        }
        return replicas.computeIfAbsent(
                List.of(
                        controller,
                        pod.at("/metadata/labels/controller-revision-hash").asText(),
                        pod.path("spec").findValuesAsText("image")),
                any -> judge.apply(new Examined(PODS, pod, Examined.Origin.REPLICA)));
    }

    private void report(TopOwner top, List<R> results, boolean isPod) {
        if (!results.isEmpty()) {
            sink.found(top, results, isPod);
        }
    }

    /** Nothing will make these again. */
    private static boolean hasEnded(ResourceType type, JsonNode object) {
        return object.at("/metadata/deletionTimestamp").isTextual()
                || (type.equals(PODS)
                        && Set.of("Succeeded", "Failed")
                                .contains(object.at("/status/phase").asText()))
                || (type.resource().equals("jobs.batch")
                        && object.at("/status/conditions")
                                .valueStream()
                                .anyMatch(condition -> Set.of("Complete", "Failed")
                                                .contains(condition.path("type").asText())
                                        && condition.path("status").asText().equals("True")));
    }

    private static Examined fromTemplate(ResourceType type, JsonNode template, TopOwner workload) {
        ObjectNode made = Json.MAPPER
                .createObjectNode()
                .put("apiVersion", type.apiVersion())
                .put("kind", type.kind());
        template.properties()
                .forEach(field -> made.set(field.getKey(), field.getValue().deepCopy()));
        made.withObjectProperty("metadata")
                .put("namespace", workload.namespace())
                .put("name", workload.name());
        return new Examined(type, made, Examined.Origin.TEMPLATE);
    }
}
