package dev.tenantry.operator.replication;

import dev.tenantry.common.ObjectKey;
import dev.tenantry.common.Outcome;
import dev.tenantry.model.replication.Copy;
import dev.tenantry.model.replication.Identity;
import dev.tenantry.model.replication.Replication;
import dev.tenantry.model.replication.Target;
import dev.tenantry.model.replication.Wanted;
import dev.tenantry.operator.access.ReferenceGrants;
import dev.tenantry.operator.wiring.Wiring;
import dev.tenantry.runtime.Platform;
import dev.tenantry.runtime.cache.Cache;
import dev.tenantry.runtime.controller.Controller;
import dev.tenantry.runtime.controller.Lane;
import io.fabric8.kubernetes.api.model.HasMetadata;
import io.fabric8.kubernetes.api.model.ServiceAccount;
import io.fabric8.kubernetes.client.KubernetesClientException;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Runs the passes of all replications. One pass serves one target, so a new namespace costs work for it alone. */
final class Replicator implements Watches.Listener {
    /** A status looks at every target, so their results are gathered first. */
    private static final Duration GATHER = Duration.ofMillis(100);

    private static final Duration SWEEP = Duration.ofSeconds(2);

    private final Platform platform;
    private final PassTools tools;
    private final Cache<ServiceAccount> accounts;
    private final Map<String, Run> runs = new ConcurrentHashMap<>();
    private final Rests rests;
    private final int workers;
    private final Controller passes;
    private final Controller sweeper;

    Replicator(Wiring wiring, Targets targets, ReferenceGrants grants) {
        platform = wiring.platform();
        workers = wiring.settings().workers;
        accounts = platform.caches().all(ServiceAccount.class);
        rests = new Rests(platform.clock());
        tools = new PassTools(
                platform,
                wiring.impersonating(),
                targets,
                grants,
                new Watches(platform, this),
                new RecentReads(),
                new Blueprints(platform.caches()));
        passes = wiring.controllers()
                .forKeys("replication", this::pass)
                .workers(workers)
                .lanes(this::laneOf);
        sweeper = wiring.controllers().forJob("replication-watches", this::stopUnusedWatches);
    }

    /** Why the identity cannot be used. The API server lets one impersonate an account that is gone. */
    Optional<Outcome> problemWith(Identity identity) {
        return identity.problem(account -> accounts.get(account.namespace(), account.name())
                .filter(found -> !found.isMarkedForDeletion())
                .isPresent());
    }

    /** Keeps the replication running. {@code reporter} is woken when its summary may have changed. */
    Summary activate(Replication replication, Controller reporter) {
        String key = Cache.keyOf(replication.owner());
        Run run = runs.computeIfAbsent(
                replication.id(),
                id -> new Run(
                        replication,
                        new Inventory(platform),
                        new Repairs(platform.clock()),
                        () -> reporter.wakeAfter(key, GATHER)));
        run.inventory().load(replication.owner());
        if (run.activate(replication, platform.clock().instant())) {
            run.forgetReads();
            List<Target> due = Stream.of(
                            tools.targets().candidates(replication),
                            run.results().keySet().stream(),
                            marked(run, replication).map(copy -> targetOf(copy, replication)))
                    .flatMap(Function.identity())
                    .distinct()
                    .toList();
            due.forEach(run::expect);
            due.forEach(target -> wake(run, target));
        }
        Stream<Target> wanted = tools.targets()
                .candidates(replication)
                .filter(target -> tools.targets().standing(replication, target) instanceof Wanted);
        return Summary.of(replication, run.results(), wanted);
    }

    Duration untilResync(Replication replication) {
        Instant now = platform.clock().instant();
        return find(replication.id())
                .map(Run::due)
                .filter(now::isBefore)
                .map(due -> Duration.between(now, due))
                .orElse(Duration.ZERO)
                .plus(GATHER);
    }

    void suspend(HasMetadata owner) {
        find(Replication.idOf(owner)).ifPresent(Run::suspend);
    }

    void forget(String id) {
        Run run = runs.remove(id);
        if (run != null) {
            run.suspend();
            run.results()
                    .keySet()
                    .forEach(target -> tools.watches()
                            .interests()
                            .clear(new Unit(run.replication().id(), target)));
            sweeper.wakeAllAfter(SWEEP);
        }
    }

    /** The copies that the operator can see for itself, without acting as the replication. */
    List<ObjectKey> visibleCopies(HasMetadata owner) {
        var inventory = new Inventory(platform);
        return Inventory.recordedOn(owner).stream()
                .flatMap(resource -> inventory.typeOf(resource).flatMap(tools.watches()::of).stream())
                .flatMap(watch -> watch.in(null))
                .filter(copy -> copy.marks().containsKey(Replication.idOf(owner)) && !copy.terminating())
                .map(Copy::key)
                .toList();
    }

    boolean usesTemplates(Replication replication) {
        return find(replication.id()).filter(Run::usesTemplates).isPresent();
    }

    /** Has the affected targets of some replications looked at again. */
    void revisit(Predicate<Replication> affected, Function<Replication, Stream<Target>> targets) {
        for (Run run : runs.values()) {
            Replication replication = run.replication();
            if (affected.test(replication)) {
                targets.apply(replication).forEach(target -> wake(run, target));
                run.report();
            }
        }
    }

    @Override
    public void sourceChanged(List<Unit> readers) {
        readers.stream().map(Unit::replication).distinct().forEach(id -> find(id).ifPresent(Run::forgetReads));
        readers.forEach(this::copyChanged);
    }

    @Override
    public void copyChanged(Unit unit) {
        find(unit.replication()).ifPresent(run -> wake(run, unit.target()));
    }

    @Override
    public void interrupted() {
        runs.values().forEach(Run::forgetReads);
        revisitAll();
    }

    /** Also the targets that are no longer wanted, but still have something to tell. */
    void revisitAll() {
        revisit(
                replication -> true,
                replication -> Stream.concat(
                        tools.targets().candidates(replication),
                        find(replication.id()).stream().flatMap(run -> run.results().keySet().stream())));
    }

    private void wake(Run run, Target target) {
        passes.wake(new Unit(run.replication().id(), target).key());
    }

    /** A tenant's own replications share one narrow lane, so that making more of them gains it nothing. */
    private Lane laneOf(String key) {
        String id = Unit.parse(key).replication();
        return find(id).map(Run::replication)
                .flatMap(Replicator::author)
                .map(tenant -> new Lane(tenant, false, Math.max(1, workers / 4)))
                .orElseGet(() -> new Lane(id, false));
    }

    private Outcome pass(String key) {
        Unit unit = Unit.parse(key);
        Run run = runs.get(unit.replication());
        Replication replication = run == null ? null : run.begin(unit.target()).orElse(null);
        if (run == null || replication == null) {
            return Outcome.DONE;
        }
        if (problemWith(replication.identity()).isPresent()) {
            run.suspend();
            run.report();
            return Outcome.DONE;
        }
        Optional<Duration> rest = author(replication)
                .filter(any -> replication.fate() == Replication.Fate.KEEP_IN_STEP)
                .flatMap(rests::left);
        if (rest.isPresent()) {
            passes.wakeAfter(key, rest.get());
            return Outcome.DONE;
        }
        var pass = new Pass(tools, run, replication, unit.target());
        Instant start = platform.clock().instant();
        try {
            PassResult result = new Pipeline(pass, run).run();
            if (run.finish(unit.target(), result)) {
                run.report();
            }
            return result.outcome();
        } catch (Overtaken e) {
            return Outcome.DONE; // Whatever overtook it wakes the target again.
        } finally {
            author(replication).ifPresent(tenant -> rests.worked(tenant, pass.effort(), start));
            if (!runs.containsKey(unit.replication())) {
                tools.watches().interests().clear(unit);
            }
            sweeper.wakeAllAfter(SWEEP);
        }
    }

    /** The tenant that wrote it. The platform's have none. */
    private static Optional<String> author(Replication replication) {
        return replication.home().map(home -> replication.tenant());
    }

    private Outcome stopUnusedWatches() {
        tools.watches()
                .retainOnly(resource -> runs.values().stream()
                        .anyMatch(run -> run.inventory().resources().contains(resource)));
        return Outcome.DONE;
    }

    /** Copies anywhere, also for targets that went while the operator was down. Each pass reports what it cannot list. */
    private Stream<Copy> marked(Run run, Replication replication) {
        return run.inventory().resources().stream().flatMap(resource -> {
            try {
                return run.inventory().typeOf(resource).stream()
                        .flatMap(type -> tools.copies(replication, type, null))
                        .toList()
                        .stream();
            } catch (KubernetesClientException notForThisIdentity) {
                return Stream.empty();
            }
        });
    }

    private static Target targetOf(Copy copy, Replication replication) {
        return Target.parse(copy.markOf(replication).orElseThrow().target());
    }

    private Optional<Run> find(String id) {
        return Optional.ofNullable(runs.get(id));
    }
}
