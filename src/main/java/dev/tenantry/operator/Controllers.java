package dev.tenantry.operator;

import dev.tenantry.api.Keys;
import dev.tenantry.kube.Cache;
import dev.tenantry.kube.Clients;
import dev.tenantry.kube.Patches;
import dev.tenantry.kube.Platform;
import dev.tenantry.kube.WorkQueue;
import io.fabric8.kubernetes.api.model.HasMetadata;
import io.fabric8.kubernetes.api.model.coordination.v1.Lease;
import io.fabric8.kubernetes.api.model.coordination.v1.LeaseBuilder;
import io.fabric8.kubernetes.client.KubernetesClientException;
import io.fabric8.kubernetes.client.extended.leaderelection.LeaderCallbacks;
import io.javaoperatorsdk.operator.Operator;
import io.javaoperatorsdk.operator.RegisteredController;
import io.javaoperatorsdk.operator.api.config.Cloner;
import io.javaoperatorsdk.operator.api.config.LeaderElectionConfigurationBuilder;
import io.javaoperatorsdk.operator.api.reconciler.Reconciler;
import io.javaoperatorsdk.operator.processing.event.source.controller.ControllerEventSource;
import io.javaoperatorsdk.operator.processing.retry.GenericRetry;
import io.micrometer.core.instrument.Gauge;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Runs the reconcilers and queues, on the one replica that holds the lease. */
final class Controllers implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Controllers.class);
    private static final String LEASE = "tenantry";

    private static final String HOLDER = "/spec/holderIdentity";

    private final String identity;
    private final Platform platform;
    private final ReconcileMeters meters;
    private final Operator sdk;
    private final List<WorkQueue> queues = new ArrayList<>();
    private final List<WorkQueue> everywhere = new ArrayList<>();
    private volatile boolean leading;

    Controllers(Platform platform, Settings settings) {
        this.platform = platform;
        identity = settings.identity;
        meters = new ReconcileMeters(platform.meters());
        var election = LeaderElectionConfigurationBuilder.aLeaderElectionConfiguration(LEASE)
                .withLeaseNamespace(settings.namespace)
                .withIdentity(settings.identity)
                .withLeaseDuration(settings.leaseDuration)
                .withRenewDeadline(settings.leaseDuration.multipliedBy(2).dividedBy(3))
                .withLeaderCallbacks(new LeaderCallbacks(this::lead, this::deposed, leader -> {}))
                // The only way to keep the SDK from calling System.exit, which in a shutdown hook never returns.
                .buildForTest(false);
        sdk = new Operator(configuration -> configuration
                .withKubernetesClient(platform.client())
                .withCloseClientOnStop(false)
                .withLeaderElectionConfiguration(election)
                .withConcurrentReconciliationThreads(settings.workers)
                .withUseSSAToPatchPrimaryResource(false)
                .withMetrics(meters)
                .withResourceCloner(new Shared()));
        platform.caches().watchdog().monitor("a reconcile", meters);
        Gauge.builder("tenantry.leader", () -> leading ? 1 : 0)
                .description("1 on the replica that runs the controllers")
                .register(platform.meters());
    }

    <P extends HasMetadata> void add(Reconciler<P> reconciler) {
        var endless = new GenericRetry()
                .setInitialInterval(WorkQueue.FIRST_RETRY)
                .setIntervalMultiplier(2)
                .setMaxInterval(WorkQueue.SLOWEST_RETRY.toMillis())
                .withoutMaxAttempts();
        RegisteredController<P> registered = sdk.register(
                reconciler,
                controller -> controller
                        .withFinalizer(Keys.FINALIZER)
                        .withGenerationAware(false)
                        // Each reconcile would leave a cancelled timer task behind, for ten hours.
                        .withReconciliationMaxInterval(null)
                        .withRetry(endless));
        Class<P> kind = registered.getConfiguration().getResourceClass();
        Cache<P> shared = platform.caches().all(kind);
        platform.caches()
                .watchdog()
                .monitor("the controller of " + HasMetadata.getPlural(kind), () -> lag(registered, shared));
    }

    void add(WorkQueue queue) {
        queues.add(observed(queue));
    }

    void addOnEveryReplica(WorkQueue queue) {
        everywhere.add(observed(queue));
    }

    void start() {
        everywhere.forEach(WorkQueue::start);
        sdk.start();
    }

    /** Hands the lease over, so that another replica need not wait for it to lapse. */
    void resign() {
        boolean led = leading;
        leading = false;
        queues.forEach(WorkQueue::close);
        sdk.stop();
        if (led) {
            releaseLease();
        }
    }

    /** The SDK leaves it to lapse. */
    private void releaseLease() {
        Lease lease = new LeaseBuilder()
                .withNewMetadata()
                .withNamespace(platform.installation().namespace())
                .withName(LEASE)
                .endMetadata()
                .build();
        try {
            Patches.json(
                    platform.client(), lease, List.of(Patches.Op.test(HOLDER, identity), Patches.Op.set(HOLDER, "")));
        } catch (KubernetesClientException e) {
            LOG.warn("The lease could not be handed over, and will lapse: {}", Clients.describe(e));
        }
    }

    @Override
    public void close() {
        everywhere.forEach(WorkQueue::close);
    }

    private WorkQueue observed(WorkQueue queue) {
        queue.onFinished((failed, time) -> meters.record(queue.name(), failed, time));
        Gauge.builder("tenantry.queue.depth", () -> leading || everywhere.contains(queue) ? queue.depth() : 0)
                .description("Keys that wait for a worker")
                .tag("queue", queue.name())
                .register(platform.meters());
        platform.caches().watchdog().monitor("the queue " + queue.name(), queue);
        return queue;
    }

    /** The SDK has a watch of its own, which is behind if the shared one knows a newer object. */
    private Optional<?> lag(RegisteredController<?> controller, Cache<?> shared) {
        long own = newest(controller.getControllerHealthInfo().eventSourceHealthIndicators().values().stream()
                .flatMap(source ->
                        source instanceof ControllerEventSource<?> primary ? primary.list() : Stream.empty()));
        return leading && newest(shared.list().stream()) > own ? Optional.of(own) : Optional.empty();
    }

    private static long newest(Stream<? extends HasMetadata> objects) {
        return objects.mapToLong(Cache::versionOf).max().orElse(0);
    }

    private void lead() {
        LOG.info("This replica now leads");
        leading = true;
        queues.forEach(WorkQueue::start);
    }

    /** Another replica may already be writing, so there is no time to wind down. */
    private void deposed() {
        if (leading) {
            LOG.error("This replica has lost the lease, and exits");
            Runtime.getRuntime().halt(1);
        }
    }

    /** Reconcilers never change what they are given, and a copy would lose the reason for an unreadable spec. */
    private static final class Shared implements Cloner {
        @Override
        public <R extends HasMetadata> R clone(R resource) {
            return resource;
        }
    }
}
