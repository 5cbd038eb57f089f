package dev.tenantry.inspect.verify;

import static java.net.HttpURLConnection.HTTP_FORBIDDEN;
import static java.util.stream.Collectors.toMap;

import dev.tenantry.api.Json;
import dev.tenantry.api.Selector;
import dev.tenantry.api.TenantNamespace;
import dev.tenantry.common.Failures;
import dev.tenantry.common.ObjectKey;
import dev.tenantry.common.ResourceType;
import dev.tenantry.runtime.client.ApiReader;
import io.fabric8.kubernetes.api.model.Namespace;
import io.fabric8.kubernetes.api.model.NamespaceBuilder;
import io.fabric8.kubernetes.api.model.Node;
import io.fabric8.kubernetes.api.model.NodeSelectorRequirement;
import io.fabric8.kubernetes.api.model.NodeSelectorTerm;
import io.fabric8.kubernetes.api.model.Pod;
import io.fabric8.kubernetes.api.model.PodBuilder;
import io.fabric8.kubernetes.api.model.PreferredSchedulingTerm;
import io.fabric8.kubernetes.api.model.Quantity;
import io.fabric8.kubernetes.api.model.Toleration;
import io.fabric8.kubernetes.client.KubernetesClient;
import io.fabric8.kubernetes.client.KubernetesClientException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;

/** Makes a probe's Pods and its one namespace, and removes them, also when the process is interrupted. */
final class ProbePods implements AutoCloseable {
    private static final String INSTANCE = "app.kubernetes.io/instance";
    private static final Duration POLL = Duration.ofMillis(500);

    /** Should this process be killed, its Pods end by themselves. */
    private static final long LIFETIME_SECONDS = 600;

    private static final Map<String, Quantity> SMALL =
            Map.of("cpu", new Quantity("100m"), "memory", new Quantity("32Mi"));

    private final KubernetesClient client;
    private final String image;
    private final String run = "tenantry-probe-" + UUID.randomUUID().toString().substring(0, 8);
    private final Set<String> used = new LinkedHashSet<>();
    private final Thread onInterrupt = new Thread(this::removeAll);
    private final Consumer<String> complain;
    private boolean hasNamespace;
    private boolean closed;

    ProbePods(KubernetesClient client, String image, Consumer<String> complain) {
        this.client = client;
        this.image = image;
        this.complain = complain;
        Runtime.getRuntime().addShutdownHook(onInterrupt);
    }

    Map<String, String> labels() {
        return Map.of("app.kubernetes.io/name", "tenantry-probe", INSTANCE, run);
    }

    /** One outside all tenants, which no policy closes. Returns once it takes Pods. */
    Namespace makeNamespace(Duration patience) {
        Namespace made;
        synchronized (this) {
            checkOpen();
            made = client.resource(new NamespaceBuilder()
                            .withNewMetadata()
                            .withName(run)
                            .withLabels(labels())
                            .addToLabels("pod-security.kubernetes.io/enforce", "restricted")
                            .endMetadata()
                            .build())
                    .create();
            hasNamespace = true;
        }
        poll(() -> client.serviceAccounts().inNamespace(run).withName("default").get(), Objects::nonNull, patience);
        return made;
    }

    /** Throws what admission refuses. If it can, it runs on these nodes, or with {@code NotIn} on others. */
    Pod start(
            String namespace,
            Optional<TenantNamespace> place,
            List<String> command,
            Selector.Operator placing,
            List<String> nodes) {
        PodBuilder pod = new PodBuilder()
                .withNewMetadata()
                .withGenerateName(run + "-")
                .withNamespace(namespace)
                .withLabels(labels())
                // A sidecar would keep the Pod from ending, and answer in the target's place.
                .addToAnnotations("linkerd.io/inject", "disabled")
                .addToLabels("sidecar.istio.io/inject", "false")
                .endMetadata()
                .withNewSpec()
                .withRestartPolicy("Never")
                .withTerminationGracePeriodSeconds(0L)
                .withActiveDeadlineSeconds(LIFETIME_SECONDS)
                .withAutomountServiceAccountToken(false)
                .withEnableServiceLinks(false)
                .withNodeSelector(place.map(TenantNamespace::nodeSelector).orElse(Map.of()))
                .withTolerations(place.stream()
                        .flatMap(found -> found.tolerations().stream())
                        .map(each -> Json.MAPPER.convertValue(each, Toleration.class))
                        .toList())
                .withNewAffinity()
                .withNewNodeAffinity()
                .withPreferredDuringSchedulingIgnoredDuringExecution(nodes.stream()
                        .distinct()
                        .map(node -> new PreferredSchedulingTerm(
                                new NodeSelectorTerm(
                                        List.of(),
                                        List.of(new NodeSelectorRequirement(
                                                "metadata.name", placing.name(), List.of(node)))),
                                100))
                        .toList())
                .endNodeAffinity()
                .endAffinity()
                .addNewContainer()
                .withName("probe")
                .withImage(image)
                .withCommand(command)
                .withNewSecurityContext()
                .withRunAsNonRoot(true)
                .withRunAsUser(65_534L)
                .withAllowPrivilegeEscalation(false)
                .withReadOnlyRootFilesystem(true)
                .withNewCapabilities()
                .withDrop("ALL")
                .endCapabilities()
                .withNewSeccompProfile()
                .withType("RuntimeDefault")
                .endSeccompProfile()
                .endSecurityContext()
                .endContainer()
                .endSpec();
        Pod plain = pod.build();
        try {
            return create(pod.editSpec()
                    .editFirstContainer()
                    .withNewResources()
                    .withRequests(SMALL)
                    .withLimits(SMALL)
                    .endResources()
                    .endContainer()
                    .endSpec()
                    .build());
        } catch (KubernetesClientException e) {
            if (e.getCode() != HTTP_FORBIDDEN || !Failures.describe(e).contains(" usage per ")) {
                throw e;
            }
            // A LimitRange wants another size, and has defaults for a Pod that names none.
            return create(plain);
        }
    }

    /** The run's Pods by name, once each of these has settled or the time is up. */
    Map<String, Pod> await(Collection<Pod> pods, Predicate<Pod> settled, Duration patience) {
        return poll(
                () -> client.pods().inAnyNamespace().withLabel(INSTANCE, run).list().getItems().stream()
                        .collect(toMap(ProbePods::nameOf, pod -> pod)),
                now -> pods.stream().map(pod -> now.get(nameOf(pod))).allMatch(pod -> pod == null || settled.test(pod)),
                patience);
    }

    /** None if they may not be listed. */
    List<String> nodes() {
        var names = new ArrayList<String>();
        new ApiReader(client).listMetadata(ResourceType.of(Node.class), null, node -> names.add(node.getName()));
        return names;
    }

    static String nameOf(Pod pod) {
        return ObjectKey.keyOf(pod.getMetadata());
    }

    synchronized void removePods() {
        used.forEach(namespace -> remove(
                "the Pods with " + INSTANCE + "=" + run + " in " + namespace,
                () -> client.pods()
                        .inNamespace(namespace)
                        .withLabel(INSTANCE, run)
                        .delete()));
        used.clear();
    }

    @Override
    public void close() {
        removeAll();
        Runtime.getRuntime().removeShutdownHook(onInterrupt);
    }

    private synchronized Pod create(Pod pod) {
        checkOpen();
        Pod made = client.resource(pod).create();
        used.add(pod.getMetadata().getNamespace());
        return made;
    }

    private synchronized void removeAll() {
        closed = true;
        removePods();
        if (hasNamespace) {
            remove(
                    "the namespace " + run,
                    () -> client.namespaces().withName(run).delete());
        }
        hasNamespace = false;
    }

    private void remove(String what, Runnable deletion) {
        try {
            deletion.run();
        } catch (KubernetesClientException e) {
            complain.accept("could not remove " + what + ": " + Failures.describe(e));
        }
    }

    private void checkOpen() {
        if (closed) {
            throw new IllegalStateException("the probe was interrupted");
        }
    }

    private static <T> T poll(Supplier<T> read, Predicate<T> done, Duration patience) {
        long deadline = System.nanoTime() + patience.toNanos();
        T state = read.get();
        for (; !done.test(state) && deadline - System.nanoTime() > 0; state = read.get()) {
            LockSupport.parkNanos(POLL.toNanos());
        }
        return state;
    }
}
