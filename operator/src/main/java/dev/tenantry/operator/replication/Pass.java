package dev.tenantry.operator.replication;

import dev.tenantry.api.ReplicationStatus;
import dev.tenantry.api.Selector;
import dev.tenantry.common.ObjectKey;
import dev.tenantry.common.Outcome;
import dev.tenantry.common.ResourceType;
import dev.tenantry.model.replication.Copy;
import dev.tenantry.model.replication.Failure;
import dev.tenantry.model.replication.Leftovers;
import dev.tenantry.model.replication.PassInProgress;
import dev.tenantry.model.replication.Replication;
import dev.tenantry.model.replication.SourceLookup;
import dev.tenantry.model.replication.Stopped;
import dev.tenantry.model.replication.Target;
import dev.tenantry.model.replication.TargetStanding;
import dev.tenantry.runtime.cache.Crds;
import dev.tenantry.runtime.cache.MetadataWatch;
import dev.tenantry.runtime.client.Impersonated;
import dev.tenantry.template.Effort;
import dev.tenantry.template.Template;
import io.fabric8.kubernetes.api.model.HasMetadata;
import io.fabric8.kubernetes.api.model.ObjectMeta;
import io.fabric8.kubernetes.client.KubernetesClientException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;

/** One run of the {@link Pipeline} for one target: what its steps may ask, and what they have found out. */
final class Pass implements PassInProgress {
    /** What one pass may spend on reading and rendering, in the steps that templates are measured in. */
    private static final long MAX_EFFORT = 6_000_000;

    private static final int MAX_UNMATCHED = 64;

    private final PassTools tools;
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

    Pass(PassTools tools, Run run, Replication replication, Target target) {
        this.tools = tools;
        this.run = run;
        this.replication = replication;
        this.unit = new Unit(replication.id(), target);
        this.api = tools.as(replication);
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

    void checkCurrent() {
        if (!run.isCurrent(replication)) {
            throw new Overtaken();
        }
    }

    PassResult result(boolean rendered, List<ObjectKey> inStep) {
        var reasons = new HashSet<String>();
        var kept = new ArrayList<Failure>();
        for (Failure failure : failures) {
            if (reasons.add(failure.outcome().state() + failure.outcome().reason())
                    || kept.size() < ReplicationStatus.MAX_FAILED) {
                kept.add(failure.shortened());
            }
        }
        return new PassResult(
                replication.revision(),
                rendered,
                inStep.size(),
                inStep.stream().limit(ReplicationStatus.MAX_ITEMS).toList(),
                failures.size(),
                List.copyOf(kept),
                Set.copyOf(unwatched),
                unmatched.stream().limit(MAX_UNMATCHED).collect(Collectors.toUnmodifiableSet()));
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

    Optional<MetadataWatch<Copy>> watch(ResourceType type) {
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

    /** For a failure that explains those before it. */
    void failFirst(Failure failure) {
        failures.add(0, failure);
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

    PassTools tools() {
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
