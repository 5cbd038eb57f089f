package dev.tenantry.operator.replication;

import static java.net.HttpURLConnection.HTTP_FORBIDDEN;
import static java.util.stream.Collectors.toSet;

import dev.tenantry.api.GlobalTenantResourceSpec;
import dev.tenantry.api.ResourceBlock;
import dev.tenantry.api.Tenant;
import dev.tenantry.common.ObjectKey;
import dev.tenantry.common.Outcome;
import dev.tenantry.model.replication.Copy;
import dev.tenantry.model.replication.Failure;
import dev.tenantry.model.replication.Gate;
import dev.tenantry.model.replication.Item;
import dev.tenantry.model.replication.Kinds;
import dev.tenantry.model.replication.Leftovers;
import dev.tenantry.model.replication.Renderer;
import dev.tenantry.model.replication.Replication;
import dev.tenantry.model.replication.Stopped;
import dev.tenantry.model.replication.Target;
import dev.tenantry.model.replication.TargetStanding;
import dev.tenantry.model.replication.Wanted;
import dev.tenantry.runtime.client.Refusals;
import io.fabric8.kubernetes.client.KubernetesClientException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The steps of a {@link Pass}: load and render, check, apply, prune. */
final class Pipeline {
    private final Pass pass;
    private final PassTools tools;
    private final Run run;
    private final Replication replication;
    private final Target target;
    private final Leftovers leftovers;
    private final CopyWriter writer;

    Pipeline(Pass pass, Run run) {
        this.pass = pass;
        this.run = run;
        tools = pass.tools();
        replication = pass.replication();
        target = pass.target();
        leftovers = pass.leftovers();
        writer = new CopyWriter(pass);
    }

    PassResult run() {
        tools.watches().interests().clear(new Unit(replication.id(), target));
        TargetStanding standing = tools.targets().standing(replication, target);
        if (standing instanceof TargetStanding.Held) {
            return pass.result(false, List.of());
        }
        Map<ObjectKey, Gate.Checked> desired = Map.of();
        if (standing instanceof Wanted wanted) {
            if (target.scope() == GlobalTenantResourceSpec.Scope.Tenant) {
                pass.restsOn(Tenant.class);
            }
            desired = new Gate(replication, target, pass::type)
                    .check(new Renderer(pass, wanted).render(blocks()), pass::fail);
        } else if (replication.fate() == Replication.Fate.KEEP_IN_STEP) {
            leftovers.doubt(this::doubtAboutTheTarget);
        }

        Map<ObjectKey, Copy> existing = existing(desired.keySet());
        // Applying what is left of a merged object would drop the part that could not be had.
        List<Gate.Checked> complete = desired.values().stream()
                .filter(object -> !isIncomplete(object, existing.get(object.key)))
                .toList();
        var inStep = new ArrayList<ObjectKey>();
        for (Gate.Checked object : complete) {
            if (apply(object, Optional.ofNullable(existing.get(object.key)))) {
                inStep.add(object.key);
            }
        }
        existing.keySet().removeAll(desired.keySet());
        existing.values().stream()
                .filter(copy -> !isRetained(copy) && !mustStay(copy))
                .forEach(this::prune);
        return pass.result(standing instanceof Wanted, inStep);
    }

    private List<ResourceBlock> blocks() {
        try {
            List<ResourceBlock> blocks = tools.blueprints().blocksOf(replication);
            run.saw(replication, blocks);
            return blocks;
        } catch (Stopped stopped) {
            pass.fail(new Failure("resources", stopped.outcome()));
            leftovers.hold(key -> true);
            return List.of();
        }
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
                        why -> pass.failFirst(Failure.of(copy.key(), why)));
    }

    private Optional<Outcome> doubtAboutTheTarget(Leftovers.Leftover leftover) {
        if (target.scope() != replication.scope()) {
            return Kinds.givesAccess(leftover.key().type()) || run.isServed()
                    ? Optional.empty()
                    : Optional.of(Outcome.retrying(
                            Leftovers.HELD, "it is not pruned before the new scope has been served without a failure"));
        }
        if (hasLostItsTenant()) {
            return pass.lost(Tenant.class, leftover);
        }
        return leftover.mayHoldData() && tools.targets().selectsNoTenant(replication)
                ? Optional.of(Leftovers.because("spec.tenantSelector matches no Tenant"))
                : Optional.empty();
    }

    private boolean apply(Gate.Checked object, Optional<Copy> copy) {
        pass.checkCurrent();
        ObjectKey key = object.key;
        if (copy.isEmpty()) {
            // Something else may be in its place, and this pass must run again when that changes.
            pass.follow(
                    key.type(),
                    new Interests.Interest(key.type(), key.namespace(), key.name(), Replication.EVERYTHING));
        }
        try {
            run.inventory().record(replication.owner(), key.type());
            return writer.ensure(
                    object, copy.or(() -> pass.watch(key.type()).flatMap(watch -> watch.get(key.local()))));
        } catch (Stopped stopped) {
            failToWrite(object, stopped.outcome(), false);
        } catch (KubernetesClientException e) {
            failToWrite(object, Refusals.of(e, "ApplyFailed", object.lineage.secret()), Refusals.isInvalid(e));
        }
        return false;
    }

    /** A tenant can make a write fail, as by taking the name first. That must not keep access which was taken away. */
    private void failToWrite(Gate.Checked object, Outcome why, boolean authorsSlip) {
        pass.fail(Failure.of(object.key, why));
        object.parts.stream()
                .filter(entry -> entry.source() == Item.Source.GENERATOR)
                .forEach(leftovers::failed);
        leftovers.hold(key -> authorsSlip || !Kinds.givesAccess(key.type()));
    }

    private void prune(Copy copy) {
        pass.checkCurrent();
        try {
            writer.prune(copy);
        } catch (KubernetesClientException e) {
            pass.fail(Failure.of(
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
                        .flatMap(type -> tools.copies(
                                replication,
                                type,
                                type.namespaced() ? target.asNamespace().orElse(null) : null))
                        .filter(copy ->
                                copy.markOf(replication).orElseThrow().target().equals(target.toString()))
                        .forEach(copy -> copies.put(copy.key(), copy));
            } catch (KubernetesClientException e) {
                if (e.getCode() != HTTP_FORBIDDEN
                        || inUse.contains(resource)
                        || replication.fate() != Replication.Fate.KEEP_IN_STEP) {
                    pass.fail(Failure.of(resource, Refusals.of(e, "PruneFailed", false)));
                }
            }
        }
        desired.stream().map(ObjectKey::type).distinct().forEach(pass::watch);
        return copies;
    }

    /** A namespace that has outlived its Tenant also keeps what was rendered for the tenant as a whole. */
    private boolean isRetained(Copy copy) {
        return hasLostItsTenant()
                && Optional.ofNullable(copy.key().namespace())
                        .flatMap(tools.targets()::tenantOf)
                        .equals(Optional.of(target.name()));
    }

    private boolean hasLostItsTenant() {
        return target.scope() == GlobalTenantResourceSpec.Scope.Tenant
                && replication.fate() == Replication.Fate.KEEP_IN_STEP
                && !tools.targets().exists(target.name());
    }
}
