package dev.tenantry.operator.replication;

import static java.net.HttpURLConnection.HTTP_FORBIDDEN;
import static java.util.stream.Collectors.toSet;

import dev.tenantry.api.GlobalTenantResourceSpec;
import dev.tenantry.api.Keys;
import dev.tenantry.api.ReplicationStatus;
import dev.tenantry.api.ResourceBlock;
import dev.tenantry.api.Selector;
import dev.tenantry.api.Tenant;
import dev.tenantry.common.ObjectKey;
import dev.tenantry.common.Outcome;
import dev.tenantry.common.ResourceType;
import dev.tenantry.model.replication.Copy;
import dev.tenantry.model.replication.Failure;
import dev.tenantry.model.replication.Gate;
import dev.tenantry.model.replication.Item;
import dev.tenantry.model.replication.Kinds;
import dev.tenantry.model.replication.Leftovers;
import dev.tenantry.model.replication.Mark;
import dev.tenantry.model.replication.PassInProgress;
import dev.tenantry.model.replication.Renderer;
import dev.tenantry.model.replication.Replication;
import dev.tenantry.model.replication.SourceLookup;
import dev.tenantry.model.replication.Stopped;
import dev.tenantry.model.replication.Target;
import dev.tenantry.model.replication.TargetStanding;
import dev.tenantry.model.replication.Wanted;
import dev.tenantry.operator.access.ReferenceGrants;
import dev.tenantry.runtime.Platform;
import dev.tenantry.runtime.cache.Crds;
import dev.tenantry.runtime.cache.MetadataWatch;
import dev.tenantry.runtime.client.Impersonated;
import dev.tenantry.runtime.client.Query;
import dev.tenantry.runtime.client.Refusals;
import dev.tenantry.template.Effort;
import dev.tenantry.template.Template;
import io.fabric8.kubernetes.api.model.HasMetadata;
import io.fabric8.kubernetes.api.model.ObjectMeta;
import io.fabric8.kubernetes.client.KubernetesClient;
import io.fabric8.kubernetes.client.KubernetesClientException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One run of the pipeline for one target: load, render, check, apply, prune. */
final class Pass implements PassInProgress {
    /** Tells admission that a request is the operator's on behalf of a replication. No tenant can impersonate it. */
    private static final String EXTRA = Keys.GROUP + "/replication";

    /** What one pass may spend on reading and rendering, in the steps that templates are measured in. */
    private static final long MAX_EFFORT = 6_000_000;

    private static final int MAX_UNMATCHED = 64;

    /** Ends a pass whose replication has been changed, paused or deleted. */
    static final class Overtaken extends RuntimeException {
        private static final long serialVersionUID = 1L;

        Overtaken() {
            super(null, null, false, false);
        }
    }

    /** What all passes share. */
    record Tools(
            Platform platform,
            KubernetesClient impersonating,
            Targets targets,
            ReferenceGrants grants,
            Watches watches,
            RecentReads recentReads,
            Blueprints blueprints) {

        Impersonated as(Replication replication) {
            return new Impersonated(
                    impersonating, replication.identity().account().username(), Map.of(EXTRA, replication.id()));
        }
    }

    /** {@code items} are the first of the objects that {@code size} counts. {@code failures} are the first of those that {@code failed} counts, and one for each further reason.
     * {@code unwatched} are the kinds in use whose changes are seen only at a resync, and {@code unmatched} the places in the spec that found nothing. */
    record Result(
            String revision,
            boolean rendered,
            int size,
            List<ObjectKey> items,
            int failed,
            List<Failure> failures,
            Set<String> unwatched,
            Set<String> unmatched) {
        Outcome outcome() {
            return failures.stream()
                    .map(Failure::outcome)
                    .filter(each -> each.state() == Outcome.State.RETRYING)
                    .findFirst()
                    .orElse(Outcome.DONE);
        }
    }

    private final Tools tools;
    private final Run run;
    private final Replication replication;
    private final Unit unit;
    private final Impersonated api;
    private final List<Failure> failures = new ArrayList<>();
    private final Set<String> unwatched = new TreeSet<>();
    private final Set<String> unmatched = new TreeSet<>();
    private final Map<String, String> crds = new TreeMap<>();
    private final Leftovers leftovers = new Leftovers();
    private final Effort effort = new Effort();

    Pass(Tools tools, Run run, Replication replication, Target target) {
        this.tools = tools;
        this.run = run;
        this.replication = replication;
        this.unit = new Unit(replication.id(), target);
        this.api = tools.as(replication);
    }

    Result run() {
        tools.watches().interests().clear(unit);
        TargetStanding standing = tools.targets().standing(replication, target());
        if (standing instanceof TargetStanding.Held) {
            return result(false, List.of());
        }
        Map<ObjectKey, Gate.Checked> desired = Map.of();
        if (standing instanceof Wanted wanted) {
            if (target().scope() == GlobalTenantResourceSpec.Scope.Tenant) {
                restsOn(Tenant.class);
            }
            desired = new Gate(replication, target(), this::type)
                    .check(new Renderer(this, wanted).render(blocks()), this::fail);
        } else if (replication.fate() == Replication.Fate.KEEP_IN_STEP) {
            leftovers.doubt(this::doubtAboutTheTarget);
        }

        Map<ObjectKey, Copy> existing = existing(desired.keySet());
        var writer = new CopyWriter(this);
        // Applying what is left of a merged object would drop the part that could not be had.
        List<Gate.Checked> complete = desired.values().stream()
                .filter(object -> !isIncomplete(object, existing.get(object.key)))
                .toList();
        var inStep = new ArrayList<ObjectKey>();
        for (Gate.Checked object : complete) {
            if (apply(writer, object, Optional.ofNullable(existing.get(object.key)))) {
                inStep.add(object.key);
            }
        }
        existing.keySet().removeAll(desired.keySet());
        existing.values().stream()
                .filter(copy -> !isRetained(copy) && !mustStay(copy))
                .forEach(copy -> prune(writer, copy));
        return result(standing instanceof Wanted, inStep);
    }

    private List<ResourceBlock> blocks() {
        try {
            List<ResourceBlock> blocks = tools.blueprints().blocksOf(replication);
            run.saw(replication, blocks);
            return blocks;
        } catch (Stopped stopped) {
            fail(new Failure("resources", stopped.outcome()));
            leftovers.hold(key -> true);
            return List.of();
        }
    }

    @Override
    public void checkMayGoOn() {
        checkCurrent();
        if (effort.steps() > MAX_EFFORT) {
            throw Stopped.terminal(
                    "TooLarge",
                    "the entries before it have taken all the work that one target may, " + MAX_EFFORT + " steps");
        }
    }

    private void checkCurrent() {
        if (!run.isCurrent(replication)) {
            throw new Overtaken();
        }
    }

    private Result result(boolean rendered, List<ObjectKey> inStep) {
        var reasons = new HashSet<String>();
        var kept = new ArrayList<Failure>();
        for (Failure failure : failures) {
            if (reasons.add(failure.outcome().state() + failure.outcome().reason())
                    || kept.size() < ReplicationStatus.MAX_FAILED) {
                kept.add(failure.shortened());
            }
        }
        return new Result(
                replication.revision(),
                rendered,
                inStep.size(),
                inStep.stream().limit(ReplicationStatus.MAX_ITEMS).toList(),
                failures.size(),
                List.copyOf(kept),
                Set.copyOf(unwatched),
                unmatched.stream().limit(MAX_UNMATCHED).collect(Collectors.toUnmodifiableSet()));
    }

    private boolean isIncomplete(Gate.Checked object, @Nullable Copy copy) {
        return copy != null
                && copy.markOf(replication).orElseThrow().parts().size() > object.parts.size()
                && mustStay(copy);
    }

    private boolean mustStay(Copy copy) {
        // First, as a lost CRD explains the failures that follow from it.
        return !copy.terminating()
                && leftovers.mustStay(
                        copy.key(),
                        copy.markOf(replication).orElseThrow(),
                        why -> failures.add(0, Failure.of(copy.key(), why)));
    }

    private Optional<Outcome> doubtAboutTheTarget(Leftovers.Leftover leftover) {
        if (target().scope() != replication.scope()) {
            return Kinds.givesAccess(leftover.key().type()) || run.isServed()
                    ? Optional.empty()
                    : Optional.of(Outcome.retrying(
                            Leftovers.HELD, "it is not pruned before the new scope has been served without a failure"));
        }
        if (hasLostItsTenant()) {
            return lost(Tenant.class, leftover);
        }
        return leftover.mayHoldData() && tools.targets().selectsNoTenant(replication)
                ? Optional.of(Leftovers.because("spec.tenantSelector matches no Tenant"))
                : Optional.empty();
    }

    private boolean apply(CopyWriter writer, Gate.Checked object, Optional<Copy> copy) {
        checkCurrent();
        ObjectKey key = object.key;
        if (copy.isEmpty()) {
            // Something else may be in its place, and this pass must run again when that changes.
            follow(key.type(), new Interests.Interest(key.type(), key.namespace(), key.name(), Replication.EVERYTHING));
        }
        try {
            run.inventory().record(replication.owner(), key.type());
            return writer.ensure(object, copy.or(() -> watch(key.type()).flatMap(watch -> watch.get(key.local()))));
        } catch (Stopped stopped) {
            failToWrite(object, stopped.outcome(), false);
        } catch (KubernetesClientException e) {
            failToWrite(object, Refusals.of(e, "ApplyFailed", object.lineage.secret()), Refusals.isInvalid(e));
        }
        return false;
    }

    /** A tenant can make a write fail, as by taking the name first. That must not keep access which was taken away. */
    private void failToWrite(Gate.Checked object, Outcome why, boolean authorsSlip) {
        failures.add(Failure.of(object.key, why));
        object.parts.stream()
                .filter(entry -> entry.source() == Item.Source.GENERATOR)
                .forEach(leftovers::failed);
        leftovers.hold(key -> authorsSlip || !Kinds.givesAccess(key.type()));
    }

    private void prune(CopyWriter writer, Copy copy) {
        checkCurrent();
        try {
            writer.prune(copy);
        } catch (KubernetesClientException e) {
            fail(Failure.of(
                    copy.key(), Refusals.of(e, "PruneFailed", copy.key().type().isSecret())));
        }
    }

    /** This target's copies, of every kind that was ever written. */
    private Map<ObjectKey, Copy> existing(Set<ObjectKey> desired) {
        Set<String> inUse = desired.stream().map(key -> key.type().resource()).collect(toSet());
        var copies = new LinkedHashMap<ObjectKey, Copy>();
        for (String resource : run.inventory().resources()) {
            try {
                run.inventory().typeOf(resource).stream()
                        .flatMap(type -> copies(
                                tools,
                                replication,
                                type,
                                type.namespaced() ? target().asNamespace().orElse(null) : null))
                        .filter(copy ->
                                copy.markOf(replication).orElseThrow().target().equals(target().toString()))
                        .forEach(copy -> copies.put(copy.key(), copy));
            } catch (KubernetesClientException e) {
                if (e.getCode() != HTTP_FORBIDDEN
                        || inUse.contains(resource)
                        || replication.fate() != Replication.Fate.KEEP_IN_STEP) {
                    fail(Failure.of(resource, Refusals.of(e, "PruneFailed", false)));
                }
            }
        }
        desired.stream().map(ObjectKey::type).distinct().forEach(this::watch);
        return copies;
    }

    /** From the watch, or else listed as the replication's identity. */
    static Stream<Copy> copies(Tools tools, Replication replication, ResourceType type, @Nullable String namespace) {
        return tools.watches()
                .of(type)
                .map(watch -> watch.in(namespace))
                .orElseGet(() -> {
                    var found = new ArrayList<Copy>();
                    tools.as(replication)
                            .listMetadata(
                                    Query.all(type).in(namespace).labelled(Mark.PREFIX + replication.id()),
                                    metadata -> Copy.ifMarked(type, metadata).ifPresent(found::add));
                    return found.stream();
                })
                .filter(copy -> copy.markOf(replication).isPresent());
    }

    /** A namespace that has outlived its Tenant also keeps what was rendered for the tenant as a whole. */
    private boolean isRetained(Copy copy) {
        return hasLostItsTenant()
                && Optional.ofNullable(copy.key().namespace())
                        .flatMap(tools.targets()::tenantOf)
                        .equals(Optional.of(target().name()));
    }

    private boolean hasLostItsTenant() {
        return target().scope() == GlobalTenantResourceSpec.Scope.Tenant
                && replication.fate() == Replication.Fate.KEEP_IN_STEP
                && !tools.targets().exists(target().name());
    }

    /** The names are not repeated in a failure, as a template could have made them from a Secret. */
    @Override
    public ResourceType type(String apiVersion, String kind) {
        try {
            return tools.platform()
                    .discovery()
                    .byKind(apiVersion, kind)
                    .orElseThrow(() -> new Stopped(
                            Outcome.retrying("UnknownKind", "the cluster does not serve its kind in its apiVersion")));
        } catch (KubernetesClientException e) {
            throw new Stopped(Outcome.retrying("UnknownKind", "cannot look its kind up: status " + e.getCode()));
        }
    }

    void follow(ResourceType type, Interests.Interest interest) {
        tools.watches().interests().add(unit, interest);
        watch(type);
    }

    private Optional<MetadataWatch<Copy>> watch(ResourceType type) {
        Optional<MetadataWatch<Copy>> watch = tools.watches().of(type);
        if (watch.isEmpty()) {
            unwatched.add(type.resource());
        }
        return watch;
    }

    void wrote(ObjectKey key, ObjectMeta written) {
        tools.watches().wrote(Copy.of(key.type(), written), written, unit);
    }

    void deleted(ObjectKey key) {
        tools.watches().of(key.type()).ifPresent(watch -> watch.forget(key.local()));
    }

    @Override
    public SourceLookup.Found load(SourceLookup lookup, boolean optional) {
        return new Sources(this).load(lookup, optional);
    }

    @Override
    public boolean anyNamespaceMatches(Selector selector) {
        return tools.targets().anyNamespaceMatches(replication, selector);
    }

    @Override
    public void foundNothing(String place) {
        unmatched.add(place);
    }

    /** The marks of this pass will record the kind's CRD. No CRD has the UID that stands for an absent one. */
    void restsOn(Class<? extends HasMetadata> kind) {
        crds.put(HasMetadata.getKind(kind), tools.platform().crds().uid(kind).orElse(""));
    }

    Map<String, String> crds() {
        return crds;
    }

    @Override
    public Optional<Outcome> lost(Class<? extends HasMetadata> kind, Leftovers.Leftover leftover) {
        return Optional.of(Crds.lost(kind))
                .filter(lost -> tools.platform()
                        .crds()
                        .wasLost(kind, leftover.mark().crds().get(HasMetadata.getKind(kind))));
    }

    @Override
    public Leftovers leftovers() {
        return leftovers;
    }

    Repairs repairs() {
        return run.repairs();
    }

    @Override
    public void fail(Failure failure) {
        failures.add(failure);
    }

    boolean isWanted(Target other) {
        return !(tools.targets().standing(replication, other) instanceof TargetStanding.Unwanted);
    }

    @Override
    public Template template(String source) {
        return tools.blueprints().template(source);
    }

    @Override
    public Effort effort() {
        return effort;
    }

    long epoch() {
        return run.epoch();
    }

    Tools tools() {
        return tools;
    }

    @Override
    public Replication replication() {
        return replication;
    }

    @Override
    public Target target() {
        return unit.target();
    }

    Impersonated api() {
        return api;
    }
}
