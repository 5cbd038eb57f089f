package dev.tenantry.operator.soak;

import static dev.tenantry.testing.Cluster.ADMIN;
import static dev.tenantry.testing.Cluster.CLUSTER;
import static dev.tenantry.testing.Eventually.eventually;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tenantry.operator.FaultyProxy;
import dev.tenantry.sandbox.PrivateFiles;
import dev.tenantry.testing.Alone;
import dev.tenantry.testing.Ref;
import dev.tenantry.testing.SharedOperator;
import dev.tenantry.testing.Slow;
import dev.tenantry.testing.Turn;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Duration;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.awaitility.Awaitility;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.io.TempDir;

/** Random changes under random faults, checked all along. {@code -Dfaults} and {@code -Dseed} choose the run. */
@Slow
@Alone(startsItsOwnOperator = true)
@Order(Turn.DISTURBS_THE_CONTROL_PLANE)
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class SoakIT {
    private static final long SEED = Long.getLong("seed", 1);
    private static final int FAULTS = Integer.getInteger("faults", 15);
    private static final int CHANGES_IN_A_FAULT = 3;
    private static final int FAULTS_BETWEEN_RESTS = 50;
    private static final Duration QUIET = Duration.ofSeconds(3);

    private static final AtomicInteger WRITES = new AtomicInteger();
    private static final List<String> STEPS = new ArrayList<>();

    @TempDir
    static Path dir;

    private static FaultyProxy proxy;
    private static String flag;
    private static Intent intent = new Intent();
    private static Intent backedUp;
    private static int checks;

    @BeforeAll
    static void begin() throws IOException {
        proxy = new FaultyProxy();
        flag = proxy.flag(dir);
        SharedOperator.restart(flag);
        new Workday(intent, new Random(SEED)).begin();
        rest();
        backUp();
    }

    @AfterAll
    static void end() {
        CLUSTER.operator().kill();
        proxy.close();
    }

    @Test
    @Order(1)
    void nothingGivesWayAndAllCatchesUp() {
        var met = new EnumMap<Fault, Integer>(Fault.class);
        for (int index = 0; index < FAULTS; index++) {
            var random = new Random(new SplittableRandom(SEED * 1_000_003 + index).nextLong());
            Fault fault = Fault.next(index, random);
            met.merge(fault, 1, Integer::sum);
            try {
                undergo(fault, random);
                if ((index + 1) % FAULTS_BETWEEN_RESTS == 0 || index + 1 == FAULTS) {
                    rest();
                    System.err.println(
                            "Soak of seed " + SEED + ": " + (index + 1) + " faults, " + checks + " checks, " + met);
                }
            } catch (AssertionError | RuntimeException e) {
                throw new AssertionError(
                        "-Dseed=" + SEED + " fails at fault " + (index + 1) + ", after "
                                + STEPS.subList(Math.max(0, STEPS.size() - 24), STEPS.size()),
                        e);
            }
        }
        assertThat(checks).isGreaterThanOrEqualTo(FAULTS);
    }

    /** With the operator dead, so that it mends nothing. */
    @Test
    @Order(2)
    void eachCheckFailsWhenWhatItGuardsIsBroken() {
        CLUSTER.operator().kill();
        var invariants = new Invariants(intent);
        BiConsumer<Ref, String> breaking =
                (ref, patch) -> ADMIN.patch(ref, patch).allowed();
        var random = new Random(SEED);
        Consumer<String> fails = words -> eventually(
                () -> assertThatThrownBy(() -> invariants.holdNow(random)).hasMessageContaining(words));
        assertThat(invariants.holdNow(random)).isTrue();

        // A long soak fills the quotas, whose refusals must not pass for those of the rules.
        intent.holders.forEach((namespace, tenant) -> {
            breaking.accept(Ref.in(namespace, "ResourceQuota", "tenantry-quota"), "spec: {hard: {pods: '0'}}");
            eventually(() -> ADMIN.as(Intent.ownerOf(tenant))
                    .dry()
                    .create(Ref.in(namespace, "Pod", "probe"), Invariants.podFrom(Intent.BASE))
                    .refused("exceeded quota"));
        });

        // In the reverse of the order of the checks, so that each is the first to fail.
        ADMIN.delete(Ref.cluster("ValidatingAdmissionPolicyBinding", "tenantry-pods"))
                .allowed();
        fails.accept("an image from");
        assertThatThrownBy(invariants::holdExactly).hasMessageContaining("image evil.example");
        breaking.accept(Ref.in("soak0-a", "ResourceQuota", "tenantry-quota"), "spec: {hard: {pods: '99'}}");
        fails.accept("beside its budget");
        breaking.accept(Ref.in("soak0-a", "RoleBinding", "tenantry:role:admin"), "subjects: [{kind: User, name: ann}]");
        fails.accept("ann admin in soak0-a was granted");
        ADMIN.delete(Ref.in("soak1-b", "ConfigMap", "data")).allowed();
        fails.accept("which nobody asked to delete");
    }

    private static void undergo(Fault fault, Random random) {
        STEPS.add(fault.name());
        CompletableFuture<?> underWay = start(fault, new Random(random.nextLong()));
        var workday = new Workday(intent, random);
        // A Tenant's deletion waits for the operator, so a fault of its connections also ends by itself.
        var lapse = CompletableFuture.runAsync(
                proxy::heal, CompletableFuture.delayedExecutor(1 + random.nextInt(2), TimeUnit.SECONDS));
        var checking = new Random(random.nextLong());
        for (int i = 0; i < CHANGES_IN_A_FAULT; i++) {
            STEPS.add(workday.change());
            check(checking);
        }
        Awaitility.await("the fault's end")
                .pollInSameThread()
                .pollDelay(Duration.ZERO)
                .pollInterval(Duration.ofMillis(250))
                .atMost(Duration.ofMinutes(3))
                .until(() -> {
                    check(checking);
                    return underWay.isDone();
                });
        underWay.join();
        lapse.cancel(false);
        proxy.heal();
    }

    private static CompletableFuture<?> start(Fault fault, Random random) {
        int salt = random.nextInt();
        Predicate<String> some = line -> ((line.split("[?]", 2)[0].hashCode() * 31 + salt) >> 3) % 3 == 0;
        switch (fault) {
            case DROPPED_WATCHES -> proxy.closeWatches(some);
            case DELAYED_WATCHES -> proxy.delayWatches(some);
            case FAILING_REQUESTS -> proxy.errorRate = 0.4;
            case KILLED_LEADER -> {
                return inBackground(SoakIT::killAtTheNextWrite);
            }
            case API_SERVER_RESTART -> {
                return inBackground(CLUSTER.controlPlane()::restartApiServer);
            }
            case ETCD_RESTART -> {
                return inBackground(() -> CLUSTER.controlPlane().restartEtcd(data -> {}));
            }
            case RESTORE -> restore();
        }
        return CompletableFuture.completedFuture(null);
    }

    private static CompletableFuture<?> inBackground(Runnable fault) {
        return CompletableFuture.runAsync(fault, task -> new Thread(task).start());
    }

    private static void killAtTheNextWrite() {
        var writes = new CompletableFuture<String>();
        proxy.onWrite = writes::complete;
        writes.completeOnTimeout("none", 1, TimeUnit.SECONDS).join();
        SharedOperator.restart(flag);
    }

    private static void check(Random random) {
        checks += new Invariants(intent).holdNow(random) ? 1 : 0;
    }

    /** Waits until all is as it was asked for, and the operator has stopped writing. */
    private static void rest() {
        STEPS.add("rest");
        proxy.heal();
        new Workday(intent, new Random(SEED)).liftCordons();
        eventually(new Invariants(intent)::holdExactly);
        proxy.onWrite = line -> WRITES.addAndGet(line.matches(".*(dryRun|reviews).*") ? 0 : 1);
        Awaitility.await("the end of the operator's writes")
                .during(QUIET)
                .atMost(Duration.ofMinutes(2))
                .until(() -> WRITES.getAndSet(0) == 0);
        new Invariants(intent).holdExactly();
        intent.narrow();
    }

    private static void backUp() {
        CLUSTER.controlPlane().restartEtcd(data -> replace(dir.resolve("backup"), data));
        backedUp = intent.copy();
    }

    /** Back to the last backup, and then a new one, which catches the operator at work. */
    private static void restore() {
        CLUSTER.operator().kill();
        CLUSTER.controlPlane().restartAll(data -> replace(data, dir.resolve("backup")));
        intent = backedUp;
        SharedOperator.restart(flag);
        STEPS.add(new Workday(intent, new Random(SEED + STEPS.size())).change());
        backUp();
    }

    private static void replace(Path folder, Path with) {
        PrivateFiles.delete(folder);
        try (Stream<Path> files = Files.walk(with)) {
            for (Path file : files.toList()) {
                Files.copy(file, folder.resolve(with.relativize(file)), StandardCopyOption.COPY_ATTRIBUTES);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
