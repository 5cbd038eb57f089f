package dev.tenantry.operator.replication;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.tenantry.api.ReferenceGrant;
import dev.tenantry.api.TenantResource;
import dev.tenantry.common.Failures;
import dev.tenantry.common.ObjectKey;
import dev.tenantry.common.ResourceType;
import dev.tenantry.model.replication.Gate;
import dev.tenantry.model.replication.Granted;
import dev.tenantry.model.replication.Replication;
import dev.tenantry.model.replication.Sizes;
import dev.tenantry.model.replication.SourceLookup;
import dev.tenantry.model.replication.Stopped;
import dev.tenantry.runtime.cache.Crds;
import dev.tenantry.runtime.client.Digest;
import dev.tenantry.runtime.client.Query;
import dev.tenantry.runtime.client.Refusals;
import io.fabric8.kubernetes.client.KubernetesClientException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/** Loads what a pass copies or reads, as the replication's identity. */
record Sources(Pass pass) {
    private static final int MAX_OBJECTS = 1000;
    private static final int MAX_SIZE = 2 << 20;

    /** What a request, and each object that it brings, adds to the pass's effort. */
    private static final int STEPS_PER_READ = 400;

    private static final int SIZE_PER_STEP = 8;

    SourceLookup.Found load(SourceLookup lookup, boolean optional) {
        Granted granted = granted(lookup);
        var interest = new Interests.Interest(lookup.type(), lookup.namespace(), lookup.name(), lookup.selector());
        pass.follow(lookup.type(), interest);
        RecentReads.Read read = pass.tools()
                .recentReads()
                .get(List.of(pass.replication().id(), pass.epoch(), lookup), () -> fetch(lookup));
        interest.read(read.objects().stream().map(SourceLookup::keyOf).collect(Collectors.toUnmodifiableSet()));
        return new SourceLookup.Found(
                lookup.select(read.objects(), granted, pass.replication(), optional), read.found());
    }

    /** Decided before anything is read, so that the answer cannot depend on what exists. */
    private Granted granted(SourceLookup lookup) {
        Replication replication = pass.replication();
        if (replication.home().isEmpty()
                || pass.tools()
                        .targets()
                        .tenantOf(lookup.confinedNamespace())
                        .filter(replication::mayServe)
                        .isPresent()) {
            return Granted.EVERYTHING;
        }
        if (pass.tools().platform().crds().uid(ReferenceGrant.class).isEmpty()) {
            throw new Stopped(Crds.lost(ReferenceGrant.class));
        }
        ResourceType type = lookup.type();
        var from = Granted.from(TenantResource.class, replication.home().get());
        var granted = pass.tools().grants().granted(from, lookup.confinedNamespace(), type.group(), type.kind());
        if (lookup.name() == null ? !granted.all() : !lookup.isAllowedBy(granted)) {
            pass.tools()
                    .grants()
                    .paused(from, lookup.confinedNamespace(), type.group(), type.kind(), lookup::isAllowedBy)
                    .ifPresent(why -> {
                        throw new Stopped(why);
                    });
        }
        if (!lookup.isAllowedBy(granted)) {
            throw lookup.notGranted();
        }
        pass.restsOn(ReferenceGrant.class);
        return granted;
    }

    private RecentReads.Read fetch(SourceLookup query) {
        var objects = new ArrayList<ObjectNode>();
        var size = new AtomicLong();
        var found = new AtomicBoolean();
        Consumer<ObjectNode> keep = object -> {
            found.set(true);
            long itsSize = Sizes.of(object);
            pass.effort().add(STEPS_PER_READ + itsSize / SIZE_PER_STEP);
            pass.checkMayGoOn();
            if (query.passesOver(object)) {
                return;
            }

            objects.add(object);
            if (size.addAndGet(itsSize) > MAX_SIZE || objects.size() > MAX_OBJECTS) {
                throw tooLarge();
            }
        };
        pass.effort().add(STEPS_PER_READ);
        try {
            if (query.name() == null) {
                pass.api()
                        .list(
                                Query.all(query.type())
                                        .in(query.namespace())
                                        .labelled(query.selector().toQuery()),
                                keep);
            } else {
                pass.api()
                        .get(new ObjectKey(query.type(), query.namespace(), query.name()))
                        .filter(query::matches)
                        .ifPresent(keep);
            }
        } catch (Digest.TooLarge e) {
            throw tooLarge();
        } catch (KubernetesClientException e) {
            throw new Stopped(Refusals.of(e, "SourceUnreadable", false));
        } catch (IllegalArgumentException e) {
            throw Stopped.terminal(Gate.INVALID, Failures.describe(e));
        }
        return new RecentReads.Read(objects, size.get(), found.get());
    }

    private static Stopped tooLarge() {
        return Stopped.terminal("TooLarge", "a reference loads at most " + MAX_OBJECTS + " objects and 2 MiB");
    }
}
