package dev.tenantry.runtime.controller;

import dev.tenantry.common.Failures;
import dev.tenantry.common.Installation;
import dev.tenantry.common.PatchOp;
import dev.tenantry.runtime.client.Patches;
import io.fabric8.kubernetes.api.model.ObjectMeta;
import io.fabric8.kubernetes.api.model.ObjectMetaBuilder;
import io.fabric8.kubernetes.api.model.coordination.v1.Lease;
import io.fabric8.kubernetes.api.model.coordination.v1.LeaseBuilder;
import io.fabric8.kubernetes.client.KubernetesClient;
import io.fabric8.kubernetes.client.KubernetesClientException;
import io.fabric8.kubernetes.client.extended.leaderelection.LeaderCallbacks;
import io.fabric8.kubernetes.client.extended.leaderelection.LeaderElectionConfigBuilder;
import io.fabric8.kubernetes.client.extended.leaderelection.resourcelock.LeaderElectionRecord;
import io.fabric8.kubernetes.client.extended.leaderelection.resourcelock.LeaseLock;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Holds the Lease that makes one replica the leader. One that has lost it exits, as another may already be writing. */
public final class Leadership {
    private static final Logger LOG = LoggerFactory.getLogger(Leadership.class);

    private static final String HOLDER = "/spec/holderIdentity";
    private static final Duration SLOWEST_RENEWAL = Duration.ofSeconds(2);

    private final String namespace;
    private final String identity;
    private final Duration duration;
    private final Duration deadline;
    private volatile boolean leading;
    private volatile long renewedAtNanos;
    private volatile @Nullable CompletableFuture<?> election;

    public Leadership(String namespace, String identity, Duration duration) {
        this.namespace = namespace;
        this.identity = identity;
        this.duration = duration;
        deadline = duration.multipliedBy(2).dividedBy(3);
    }

    public boolean isLeading() {
        return leading;
    }

    /** {@code anchored} ties the Lease to the chart, so that a new install does not wait for an old one's to lapse. */
    public void contend(KubernetesClient client, UnaryOperator<ObjectMeta> anchored, Runnable lead) {
        var callbacks = new LeaderCallbacks(
                () -> {
                    LOG.info("This replica now leads");
                    leading = true;
                    lead.run();
                },
                this::deposed,
                leader -> {});
        election = client.leaderElector()
                .withConfig(new LeaderElectionConfigBuilder()
                        .withName(Installation.LEASE)
                        .withLock(new TimedLock(anchored))
                        .withLeaseDuration(duration)
                        .withRenewDeadline(deadline)
                        .withRetryPeriod(Collections.min(List.of(SLOWEST_RENEWAL, deadline.dividedBy(2))))
                        .withLeaderCallbacks(callbacks)
                        .build())
                .build()
                .start();
    }

    /** Runs before every write. After a pause of the process, or while a renewal hangs, the elector has not noticed yet. */
    public void exitIfOverdue() {
        if (System.nanoTime() - renewedAtNanos > deadline.toNanos()) {
            deposed();
        }
    }

    /** Hands the lease over, so that another replica need not wait for it to lapse. */
    public void resign(KubernetesClient client) {
        boolean led = leading;
        leading = false;
        Optional.ofNullable(election).ifPresent(running -> running.cancel(true));
        if (!led) {
            return;
        }
        Lease lease = new LeaseBuilder()
                .withNewMetadata()
                .withNamespace(namespace)
                .withName(Installation.LEASE)
                .endMetadata()
                .build();
        try {
            Patches.json(client, lease, List.of(PatchOp.test(HOLDER, identity), PatchOp.set(HOLDER, "")));
        } catch (KubernetesClientException e) {
            LOG.warn("The lease could not be handed over, and will lapse: {}", Failures.describe(e));
        }
    }

    private void deposed() {
        if (leading) {
            LOG.error("This replica has lost the lease, and exits");
            Runtime.getRuntime().halt(1);
        }
    }

    /** Others count from when they see a renewal, which is after it was sent. */
    private final class TimedLock extends LeaseLock {
        private final UnaryOperator<ObjectMeta> anchored;

        TimedLock(UnaryOperator<ObjectMeta> anchored) {
            super(namespace, Installation.LEASE, identity);
            this.anchored = anchored;
        }

        @Override
        protected ObjectMetaBuilder getObjectMeta(String version) {
            return anchored.apply(super.getObjectMeta(version).build()).edit();
        }

        @Override
        public synchronized void create(KubernetesClient client, LeaderElectionRecord record) {
            long sent = System.nanoTime();
            super.create(client, record);
            renewedAtNanos = sent;
        }

        @Override
        public synchronized void update(KubernetesClient client, LeaderElectionRecord record) {
            long sent = System.nanoTime();
            super.update(client, record);
            renewedAtNanos = sent;
        }
    }
}
