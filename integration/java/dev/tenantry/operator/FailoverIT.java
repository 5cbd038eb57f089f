package dev.tenantry.operator;

import static dev.tenantry.testing.Cluster.ADMIN;
import static dev.tenantry.testing.Eventually.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tenantry.operator.hostnames.UniqueHostnames;
import dev.tenantry.testing.Alone;
import dev.tenantry.testing.Cluster;
import dev.tenantry.testing.Crowd;
import dev.tenantry.testing.Ref;
import dev.tenantry.testing.Signals;
import dev.tenantry.testing.Slow;
import dev.tenantry.testing.Turn;
import dev.tenantry.testing.TwoReplicas;
import java.util.HashSet;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicReference;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;

@Alone(startsItsOwnOperator = true)
@Order(Turn.OWN_OPERATOR)
@Slow
class FailoverIT {
    private static final Ref LEASE = TwoReplicas.LEASE;
    private static final Ref CERTIFICATE = Ref.in("tenantry-system", "Secret", "tenantry-webhook-tls");

    @Test
    void theWebhookAnswersThroughARotationAHandoverAndALeaderThatFreezes() throws Exception {
        try (var replicas =
                        new TwoReplicas("--certificate-lifetime=24s", "--lease-duration=12s", "--shutdown-delay=1s");
                var traffic = new TenantTraffic()) {
            eventually(() -> traffic.selfService().allowed());
            ADMIN.delete(CERTIFICATE).allowed();
            var expiries = new HashSet<String>();
            // The first change is to the short-lived certificate, and the second is its renewal.
            eventually(() -> {
                // Side by side, so that the API server makes new connections.
                must(() -> Crowd.run(4, client -> traffic.selfService().allowed()));
                expiries.add(Cluster.metrics()
                        .lines()
                        .filter(line -> line.startsWith("tenantry_certificate_expiry"))
                        .findFirst()
                        .orElseThrow());
                assertThat(expiries).hasSize(3);
            });

            UniqueHostnames.race(12);
            assertThat(replicas.bothWereCalled()).isTrue();

            int first = leader();
            replicas.bypass(replicas.get(first));
            var stopping = CompletableFuture.runAsync(replicas.get(first)::stop);
            eventually(() -> {
                must(() -> traffic.selfService().allowed());
                assertThat(stopping).isDone();
            });
            assertThat(replicas.get(first).log()).content().contains("\"Stopped\"");
            assertThat(ADMIN.read(LEASE).at("/spec/holderIdentity").asText())
                    .isNotEqualTo(first == 0 ? "sandbox" : "second");
            replicas.revive(first);
            assertThat(traffic.refusals()).isEmpty();

            var frozen = replicas.get(leader());
            var rollout = Rollout.next();
            rollout.apply(0);
            Signals.send("STOP", frozen.pid());
            replicas.bypass(frozen);
            replicas.dropConnections();
            rollout.apply(1);
            rollout.awaitConverged(1);
            Signals.send("CONT", frozen.pid());
            eventually(() -> assertThat(frozen.isAlive()).isFalse());
            assertThat(frozen.log()).content().contains("has lost the lease");
            rollout.apply(2);
            rollout.awaitConverged(2);
        } finally {
            ADMIN.delete(CERTIFICATE).allowed();
        }
    }

    /** Within a wait, for what may not fail even once. */
    private static void must(Runnable assertion) {
        try {
            assertion.run();
        } catch (AssertionError e) {
            throw new IllegalStateException(e);
        }
    }

    private static int leader() {
        var holder = new AtomicReference<String>();
        eventually(() -> {
            holder.set(ADMIN.read(LEASE).at("/spec/holderIdentity").asText());
            assertThat(holder.get()).isNotEmpty();
        });
        return holder.get().equals("sandbox") ? 0 : 1;
    }
}
