package dev.tenantry.operator;

import dev.tenantry.api.Keys;
import dev.tenantry.kube.WorkQueue;
import io.fabric8.kubernetes.api.model.HasMetadata;
import io.fabric8.kubernetes.client.KubernetesClient;
import io.fabric8.kubernetes.client.extended.leaderelection.LeaderCallbacks;
import io.javaoperatorsdk.operator.Operator;
import io.javaoperatorsdk.operator.api.config.Cloner;
import io.javaoperatorsdk.operator.api.config.LeaderElectionConfigurationBuilder;
import io.javaoperatorsdk.operator.api.reconciler.Reconciler;
import io.javaoperatorsdk.operator.processing.retry.GenericRetry;
import java.util.ArrayList;
import java.util.List;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Runs the reconcilers and queues, on the one replica that holds the lease. */
final class Controllers implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Controllers.class);
    private static final String LEASE = "tenantry";

    private final Operator sdk;
    private final List<WorkQueue> queues = new ArrayList<>();
    private final List<WorkQueue> everywhere = new ArrayList<>();

    Controllers(KubernetesClient client, Settings settings) {
        var election = LeaderElectionConfigurationBuilder.aLeaderElectionConfiguration(LEASE)
                .withLeaseNamespace(settings.namespace)
                .withIdentity(settings.identity)
                .withLeaderCallbacks(new LeaderCallbacks(this::lead, () -> {}, leader -> {}))
                .build();
        sdk = new Operator(configuration -> configuration
                .withKubernetesClient(client)
                .withCloseClientOnStop(false)
                .withLeaderElectionConfiguration(election)
                .withConcurrentReconciliationThreads(settings.workers)
                .withUseSSAToPatchPrimaryResource(false)
                .withResourceCloner(new Shared()));
    }

    <P extends HasMetadata> void add(Reconciler<P> reconciler) {
        var endless = new GenericRetry()
                .setInitialInterval(WorkQueue.FIRST_RETRY)
                .setIntervalMultiplier(2)
                .setMaxInterval(WorkQueue.SLOWEST_RETRY.toMillis())
                .withoutMaxAttempts();
        sdk.register(
                reconciler,
                controller -> controller
                        .withFinalizer(Keys.FINALIZER)
                        .withGenerationAware(false)
                        .withRetry(endless));
    }

    void add(WorkQueue queue) {
        queues.add(queue);
    }

    void addOnEveryReplica(WorkQueue queue) {
        everywhere.add(queue);
    }

    void start() {
        everywhere.forEach(WorkQueue::start);
        sdk.start();
    }

    @Override
    public void close() {
        queues.forEach(WorkQueue::close);
        everywhere.forEach(WorkQueue::close);
        sdk.stop();
    }

    private void lead() {
        LOG.info("This replica now leads");
        queues.forEach(WorkQueue::start);
    }

    /** Reconcilers never change what they are given, and a copy would lose the reason for an unreadable spec. */
    private static final class Shared implements Cloner {
        @Override
        public <R extends HasMetadata> R clone(R resource) {
            return resource;
        }
    }
}
