package dev.tenantry.operator;

import static dev.tenantry.testing.Cluster.ADMIN;
import static dev.tenantry.testing.Cluster.CLUSTER;
import static dev.tenantry.testing.Eventually.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.tenantry.testing.Alone;
import dev.tenantry.testing.Cluster;
import dev.tenantry.testing.Ref;
import dev.tenantry.testing.SharedOperator;
import dev.tenantry.testing.Signals;
import dev.tenantry.testing.Slow;
import dev.tenantry.testing.Team;
import dev.tenantry.testing.Turn;
import dev.tenantry.testing.TwoReplicas;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Random;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.io.TempDir;

/** Each fault comes while a tenant is at work. {@code -Dcrashes} sets how often the operator is killed. */
@Alone(startsItsOwnOperator = true)
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
@Order(Turn.DISTURBS_THE_CONTROL_PLANE)
@Slow
class FaultsIT {
    private static FaultyProxy proxy;
    private static String[] flags;
    private static TenantTraffic traffic;

    @BeforeAll
    static void interpose(@TempDir Path dir) throws IOException {
        proxy = new FaultyProxy();
        flags = new String[] {proxy.flag(dir), "--stall-timeout=5s"};
        SharedOperator.restart(flags);
        traffic = new TenantTraffic();
    }

    @AfterEach
    void heal() {
        proxy.heal();
    }

    @AfterAll
    static void withdraw() throws InterruptedException {
        try {
            traffic.close();
        } finally {
            CLUSTER.operator().kill();
            proxy.close();
        }
    }

    @Test
    void aKillAtAnyWriteLosesNothing() {
        var random = new Random(3);
        for (int crash = 0; crash < Integer.getInteger("crashes", 2); crash++) {
            var rollout = Rollout.next();
            // Every other crash hits pruning, and the rest provisioning.
            int step = crash % 2;
            if (step == 1) {
                rollout.apply(0);
                rollout.awaitConverged(0);
            }
            var left = new AtomicInteger(1 + random.nextInt(step == 0 ? 25 : 12));
            long pid = CLUSTER.operator().pid();
            proxy.onWrite = line -> {
                if (line.contains(rollout.team().name()) && left.decrementAndGet() == 0) {
                    ProcessHandle.of(pid).ifPresent(ProcessHandle::destroyForcibly);
                }
            };
            rollout.apply(step);
            eventually(() -> assertThat(CLUSTER.operator().isAlive()).isFalse());
            rollout.apply(step + 1);
            SharedOperator.restart(flags);
            rollout.awaitConverged(step + 1);
        }
    }

    @Test
    void throttlingAndServerErrorsOnlySlowItDown() {
        var rollout = Rollout.next();
        int before = proxy.spoiled.get();
        proxy.errorRate = 0.3;
        for (int step = 0; step < 2; step++) {
            rollout.apply(step);
            rollout.awaitConverged(step);
        }

        assertThat(proxy.spoiled.get() - before).isGreaterThan(5);
    }

    @Test
    void aChangeThatLandsJustBeforeAStatusWriteIsNotLost() {
        var rollout = Rollout.next();
        rollout.apply(0);
        rollout.awaitConverged(0);
        Ref replica = rollout.replica().ref();
        Consumer<String> request = value -> ADMIN.patch(
                        replica, "metadata: {annotations: {tenantry.dev/reconcile-requested: " + value + "}}")
                .allowed();
        var armed = new AtomicBoolean(true);
        proxy.onWrite = line -> {
            if (line.contains(replica.name() + "/status") && armed.getAndSet(false)) {
                request.accept("second");
            }
        };
        request.accept("first");
        eventually(() -> assertThat(
                        ADMIN.read(replica).at("/status/lastHandledReconcile").asText())
                .isEqualTo("second"));
    }

    /** The soak found this, with seed 2. */
    @Test
    void aTenantThatHasLeftAClassGetsNothingThatTheClassGainsLater() {
        var leaving = Team.next();
        Ref shared = Ref.cluster("TenantClass", leaving.name());
        ADMIN.apply(shared, "spec: {}").allowed();
        leaving.update("className: $t");
        var staying = Team.ready("className: " + leaving.name());

        proxy.delayWatches(line -> line.contains("/tenants?"));
        ADMIN.patch(leaving.ref(), "spec: {className: null}").allowed();
        ADMIN.patch(shared, "spec: {members: [{kind: User, name: newcomer}]}").allowed();

        Ref binding = leaving.object("RoleBinding", "tenantry:role:view");
        eventually(() -> ADMIN.read(staying.object("RoleBinding", binding.name())));
        eventually(() -> assertThat(ADMIN.get(binding).ok()
                        || Cluster.operatorLog()
                                .lines()
                                .anyMatch(line -> line.contains(leaving.main()) && line.contains("has just changed")))
                .isTrue());
        ADMIN.get(binding).absent();
        ADMIN.as("newcomer").get(leaving.ref()).refused("cannot get");
        proxy.heal();
        leaving.awaitReady();
    }

    @Test
    void aPolicyThatCannotBeInstalledHoldsUpNoOther() {
        var blocked = Ref.cluster("ValidatingAdmissionPolicy", "tenantry-grants");
        var later = Ref.cluster("ValidatingAdmissionPolicy", "tenantry-quantities");
        proxy.refused = line -> line.contains(blocked.name());
        ADMIN.delete(blocked).allowed();
        eventually(() -> assertThat(Cluster.probe("/guardz")).contains("cannot install"));

        ADMIN.delete(later).allowed();
        eventually(() -> ADMIN.read(later));
        ADMIN.get(blocked).absent();

        proxy.heal();
        eventually(() -> assertThat(Cluster.probe("/guardz")).isEqualTo("ok"));
    }

    @Test
    void aLeaderThatWakesAfterItsLeaseHasLapsedWritesNothing() throws Exception {
        SharedOperator.restart(Stream.concat(Stream.of(flags), Stream.of("--lease-duration=9s"))
                .toArray(String[]::new));
        var team = Team.ready("{}");
        var writes = new CopyOnWriteArrayList<String>();
        try {
            Signals.send("STOP", CLUSTER.operator().pid());
            ADMIN.delete(team.object("NetworkPolicy", "tenantry-isolation")).allowed();
            eventually(() -> {
                JsonNode lease = ADMIN.read(TwoReplicas.LEASE).path("spec");
                assertThat(Instant.parse(lease.path("renewTime").asText())
                                .plusSeconds(lease.path("leaseDurationSeconds").asLong()))
                        .isBefore(Instant.now());
            });

            proxy.onWrite = writes::add;
            Signals.send("CONT", CLUSTER.operator().pid());

            eventually(() -> assertThat(CLUSTER.operator().isAlive()).isFalse());
            assertThat(writes).isEmpty();
        } finally {
            proxy.heal();
            SharedOperator.restart(flags);
        }
        eventually(() -> ADMIN.read(team.object("NetworkPolicy", "tenantry-isolation")));
    }

    @Test
    void aWatchThatHangsFailsLiveness() {
        eventually(() -> assertThat(Cluster.probe("/healthz")).isEqualTo("ok"));
        Stream.of("namespaces", "tenants").forEach(proxy::hang);
        var rollout = Rollout.next();
        rollout.apply(0);
        var outside = Ref.namespace(rollout.team().fill("outside-$t"));
        ADMIN.create(outside).allowed();
        var changes = new AtomicInteger();

        eventually(() -> {
            // An informer that lists again has caught up, and needs more news to fall behind.
            String change = "n" + changes.incrementAndGet();
            Stream.of(outside, rollout.team().ref())
                    .forEach(ref -> ADMIN.label(ref, "change", change).allowed());
            assertThat(Cluster.probe("/healthz"))
                    .contains("stalled", "the watch of namespaces", "the watch of tenants")
                    .doesNotContain("rolebindings");
        });

        proxy.heal();
        rollout.awaitConverged(0);
        eventually(() -> assertThat(Cluster.probe("/healthz")).isEqualTo("ok"));
    }

    /** Last, because the API server goes on compacting, and the watches go on backing off for a while. */
    @Test
    @Order(Integer.MAX_VALUE)
    void changesThatWereCompactedAwayWhileTheApiServerRestartedAreCaughtUpWith() {
        var rollout = Rollout.next();
        rollout.apply(0);
        rollout.awaitConverged(0);
        String version =
                ADMIN.read(rollout.team().ref()).at("/metadata/resourceVersion").asText();
        proxy.watchesRefused = true;
        proxy.closeWatches();
        rollout.apply(1);
        ADMIN.delete(rollout.team().in("0", "NetworkPolicy", "tenantry-isolation"))
                .allowed();
        CLUSTER.controlPlane().restartApiServer("--etcd-compaction-interval=1s");
        eventually(() -> assertThat(CLUSTER.controlPlane()
                        .kubectl(
                                "",
                                "get",
                                "--raw",
                                "/api/v1/namespaces?limit=1&resourceVersionMatch=Exact&resourceVersion=" + version)
                        .err())
                .contains("Expired"));
        proxy.heal();
        rollout.awaitConverged(1);
        assertThat(proxy.expiredWatches.get()).isPositive();
    }

    @Test
    void anAggregatedApiThatIsDownHarmsNothingElse() {
        var broken = Ref.cluster("APIService", "v1.down.example.com");
        // There is no such Service, so the API server calls nobody.
        ADMIN.create(
                        broken,
                        "spec: {group: down.example.com, version: v1, groupPriorityMinimum: 1, versionPriority: 1, service: {namespace: default, name: absent}}")
                .allowed();
        try {
            eventually(() -> assertThat(CLUSTER.controlPlane()
                            .kubectl("", "get", "--raw", "/apis/down.example.com/v1")
                            .err())
                    .contains("ServiceUnavailable"));
            var rollout = Rollout.next();
            rollout.apply(0);
            rollout.awaitConverged(0);
        } finally {
            ADMIN.delete(broken).allowed();
        }
    }
}
