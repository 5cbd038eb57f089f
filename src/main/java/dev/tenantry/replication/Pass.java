package dev.tenantry.replication;

import static java.net.HttpURLConnection.HTTP_FORBIDDEN;
import static java.util.stream.Collectors.toSet;

import dev.tenantry.access.ReferenceGrants;
import dev.tenantry.api.GlobalTenantResourceSpec;
import dev.tenantry.api.Keys;
import dev.tenantry.api.Tenant;
import dev.tenantry.kube.Crds;
import dev.tenantry.kube.Impersonated;
import dev.tenantry.kube.MetadataWatch;
import dev.tenantry.kube.ObjectKey;
import dev.tenantry.kube.Outcome;
import dev.tenantry.kube.Platform;
import dev.tenantry.kube.Refusals;
import dev.tenantry.kube.ResourceType;
import dev.tenantry.template.Template;
import io.fabric8.kubernetes.api.model.ObjectMeta;
import io.fabric8.kubernetes.client.KubernetesClient;
import io.fabric8.kubernetes.client.KubernetesClientException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One run of the pipeline for one target: load, render, check, apply, prune. */
final class Pass {
    /** Tells admission that a request is the operator's on behalf of a replication. No tenant can impersonate it. */
    private static final String EXTRA = Keys.GROUP + "/replication";

    /** What all passes share. */
    record Tools(
            Platform platform,
            KubernetesClient impersonating,
            Targets targets,
            ReferenceGrants grants,
            Watches watches,
            RecentReads recentReads) {

        Impersonated as(Replication replication) {
            return new Impersonated(
                    impersonating, replication.identity().account().username(), Map.of(EXTRA, replication.id()));
        }
    }

    /** {@code unwatched} are the kinds in use whose changes are seen only at a resync. */
    record Result(String revision, boolean rendered, int size, List<Failure> failures, Set<String> unwatched) {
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

    Pass(Tools tools, Run run, Replication replication, Target target) {
        this.tools = tools;
        this.run = run;
        this.replication = replication;
        this.unit = new Unit(replication.id(), target);
        this.api = tools.as(replication);
    }

    Result run() {
        tools.watches().interests().clear(unit);
        Targets.Standing standing = tools.targets().standing(replication, target());
        if (standing instanceof Targets.Held || (standing instanceof Targets.Unwanted && isLeftByTheTenantCrd())) {
            return new Result(replication.revision(), false, 0, List.of(), Set.of());
        }
        Map<ObjectKey, Gate.Checked> desired = standing instanceof Targets.Wanted wanted
                ? new Gate(replication, target(), this::type).check(new Renderer(this, wanted).render(), this::fail)
                : Map.of();
        List<Failure> undetermined = List.copyOf(failures);
        Predicate<Copy> mustStay = copy -> undetermined.stream()
                .anyMatch(failure -> failure.mayHaveMade()
                        .test(copy.key(), copy.markOf(replication).orElseThrow()));

        Map<ObjectKey, Copy> existing = existing(desired.keySet());
        var writer = new CopyWriter(this);
        int size = 0;
        for (Gate.Checked object : desired.values()) {
            Optional<Copy> copy = Optional.ofNullable(existing.remove(object.key));
            // Applying what is left of a merged object would drop the part that could not be had.
            boolean incomplete = copy.filter(each ->
                            each.markOf(replication).orElseThrow().parts().size() > object.parts.size())
                    .filter(mustStay)
                    .isPresent();
            size += !incomplete && apply(writer, object, copy) ? 1 : 0;
        }
        existing.values().stream()
                .filter(mustStay.or(this::isRetained).negate())
                .forEach(copy -> prune(writer, copy));
        List<Failure> reported = failures.stream()
                .map(failure -> Failure.of(failure.item(), failure.outcome()))
                .toList();
        return new Result(
                replication.revision(), standing instanceof Targets.Wanted, size, reported, Set.copyOf(unwatched));
    }

    private boolean apply(CopyWriter writer, Gate.Checked object, Optional<Copy> copy) {
        ObjectKey key = object.key;
        if (copy.isEmpty()) {
            // Something else may be in its place, and this pass must run again when that changes.
            follow(key.type(), new Interests.Interest(key.type(), key.namespace(), key.name(), Replication.EVERYTHING));
        }
        try {
            run.inventory().record(replication.owner(), key.type());
            return writer.ensure(object, copy.or(() -> watch(key.type()).flatMap(watch -> watch.get(key.local()))));
        } catch (Stopped stopped) {
            fail(Failure.of(key, stopped.outcome()));
        } catch (KubernetesClientException e) {
            fail(Failure.of(key, Refusals.of(e, "ApplyFailed", object.lineage.secret())));
        }
        return false;
    }

    private void prune(CopyWriter writer, Copy copy) {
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
                .orElseGet(() ->
                        tools.as(replication).listMetadata(type, namespace, Mark.PREFIX + replication.id()).stream()
                                .flatMap(metadata -> Copy.ifMarked(type, metadata).stream()))
                .filter(copy -> copy.markOf(replication).isPresent());
    }

    /** A namespace that has outlived its Tenant also keeps what was rendered for the tenant as a whole. */
    private boolean isRetained(Copy copy) {
        return hasLostItsTenant()
                && Optional.ofNullable(copy.key().namespace())
                        .flatMap(tools.targets()::tenantOf)
                        .equals(Optional.of(target().name()));
    }

    private boolean isLeftByTheTenantCrd() {
        return hasLostItsTenant() && Crds.isGoing(tools.platform().client(), Tenant.class);
    }

    private boolean hasLostItsTenant() {
        return target().scope() == GlobalTenantResourceSpec.Scope.Tenant
                && replication.fate() == Replication.Fate.KEEP_IN_STEP
                && tools.platform()
                        .caches()
                        .all(Tenant.class)
                        .get(target().name())
                        .isEmpty();
    }

    /** The names are not repeated in a failure, as a template could have made them from a Secret. */
    ResourceType type(String apiVersion, String kind) {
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

    void fail(Failure failure) {
        failures.add(failure);
    }

    boolean isWanted(Target other) {
        return !(tools.targets().standing(replication, other) instanceof Targets.Unwanted);
    }

    Template template(String source) {
        return run.template(source);
    }

    long epoch() {
        return run.epoch();
    }

    Tools tools() {
        return tools;
    }

    Replication replication() {
        return replication;
    }

    Target target() {
        return unit.target();
    }

    Impersonated api() {
        return api;
    }
}
