package dev.tenantry.operator.replication;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.tenantry.api.Json;
import dev.tenantry.api.Keys;
import dev.tenantry.api.Tenant;
import dev.tenantry.common.Hashes;
import dev.tenantry.common.ObjectKey;
import dev.tenantry.common.Outcome;
import dev.tenantry.model.replication.Copy;
import dev.tenantry.model.replication.Entry;
import dev.tenantry.model.replication.Gate;
import dev.tenantry.model.replication.Kinds;
import dev.tenantry.model.replication.Mark;
import dev.tenantry.model.replication.Replication;
import dev.tenantry.model.replication.Stopped;
import dev.tenantry.model.replication.Target;
import dev.tenantry.runtime.client.Ownership;
import dev.tenantry.runtime.client.Refusals;
import io.fabric8.kubernetes.api.model.ManagedFieldsEntry;
import io.fabric8.kubernetes.api.model.ObjectMeta;
import io.fabric8.kubernetes.client.KubernetesClientException;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The only code that writes for a replication, always as its identity. */
record CopyWriter(Pass pass) {
    private static final Logger LOG = LoggerFactory.getLogger(CopyWriter.class);

    private static final int UNPROCESSABLE = 422;

    /** Returns whether the object is this target's, rather than another's that renders the same. */
    boolean ensure(Gate.Checked desired, Optional<Copy> known) {
        ObjectKey key = desired.key;
        Optional<Copy> found = known.filter(Copy::isWhole)
                .or(() -> pass.api().getMetadata(key).map(metadata -> Copy.of(key.type(), metadata)));
        if (found.isEmpty()) {
            Mark mark = mark(desired, true);
            repair(key, mark, Optional.empty(), () -> apply(key, mark.putOn(desired.content, replication()), false));
            return true;
        }
        Copy live = found.get();
        Mark mark = mark(desired, live.isCreated());
        checkRightToWrite(live);
        Optional<Mark> present = live.markOf(replication());
        Optional<Target> rival = present.map(each -> Target.parse(each.target()))
                .filter(other -> !other.equals(pass.target()) && pass.isWanted(other));
        if (rival.isPresent()) {
            if (!present.get().hash().equals(mark.hash())) {
                throw Stopped.terminal("Conflict", "it is also rendered, differently, for " + rival.get());
            }
            return false;
        }

        ObjectNode marked = mark.putOn(desired.content, replication());
        String owned = live.ownedFields().get(replication().manager());
        if (owned == null && present.isPresent() && mark.created() && live.isOnlyOf(replication())) {
            reclaim(key);
        } else if (owned != null && present.equals(Optional.of(mark)) && Ownership.coversAll(owned, marked)) {
            pass.repairs().checkCalm(key, mark.hash());
            return true;
        }
        repair(key, mark, Optional.of(live.resourceVersion()), () -> update(live, marked));
        return true;
    }

    private void repair(ObjectKey key, Mark mark, Optional<String> liveVersion, Supplier<ObjectMeta> write) {
        pass.repairs().beforeWriting(key, mark.hash(), liveVersion);
        pass.repairs().wrote(key, mark.hash(), write.get().getResourceVersion());
        pass.repairs().checkCalm(key, mark.hash());
    }

    /** Deletes what is only this replication's, and from anything else takes back the fields that it applied. */
    void prune(Copy copy) {
        if (copy.terminating() && !Kinds.givesAccess(copy.key().type())) {
            return;
        }
        if (replication().fate() == Replication.Fate.ORPHAN) {
            unmark(copy);
        } else if (copy.isCreated() && copy.isOnlyOf(replication())) {
            delete(copy);
        } else if (copy.ownedFields().containsKey(replication().manager())) {
            takeBack(copy);
        } else {
            unmark(copy);
        }
    }

    private void checkRightToWrite(Copy live) {
        if (live.operators() || (replication().home().isPresent() && live.isPlatforms())) {
            throw Stopped.terminal(Gate.NOT_PERMITTED, "the platform manages it, so it cannot be adopted or forced");
        }
        if (live.terminating()) {
            throw new Stopped(Outcome.retrying("ApplyFailed", "it is being deleted"));
        }
        // What a tenant's replication made keeps the tenant's fields, so the platform shares it only on request.
        boolean tenants = live.isCreated() && replication().home().isEmpty() && !live.isPlatforms();
        if (live.markOf(replication()).isEmpty()
                && (!live.isCreated() || tenants)
                && !replication().settings().adopt()) {
            throw Stopped.terminal(
                    "AlreadyExists",
                    (tenants ? "a TenantResource made it" : "it exists, and no replication made it")
                            + (replication().owner() instanceof Tenant ? "" : "; settings.adopt would apply to it"));
        }
    }

    private ObjectMeta update(Copy live, ObjectNode marked) {
        boolean own = live.isCreated() && live.isOnlyOf(replication());
        // Of two replications that both force, one must give way, or they would take turns for ever.
        boolean yields = live.marks().entrySet().stream()
                .anyMatch(other -> other.getValue().forced()
                        && other.getKey().compareTo(replication().id()) < 0);
        boolean mayForce = replication().home().isEmpty() || !live.isSharedWithAnotherIdentityThan(replication());
        boolean force = own || (replication().settings().force() && mayForce && !yields);
        try {
            return apply(live.key(), marked, force);
        } catch (KubernetesClientException e) {
            List<String> managers = Refusals.conflictingManagers(e);
            if (live.isCreated()
                    && !managers.isEmpty()
                    && managers.stream().noneMatch(manager -> manager.startsWith(Replication.MANAGER_PREFIX))) {
                return apply(live.key(), marked, true); // On what replications made, anyone else's change is drift.
            }
            if (own && Kinds.isReplaceable(live.key().type()) && Refusals.isAboutImmutability(e)) {
                delete(live);
                return apply(live.key(), marked, false);
            }
            if (live.isCreated() && Refusals.isTooLarge(e)) {
                editOwners(live.key(), entries -> entries.removeIf(CopyWriter::isPadding));
                return apply(live.key(), marked, force);
            }
            throw e;
        }
    }

    /** Others may claim only the finalizers of a copy, and could once fill it up that way. */
    private static boolean isPadding(ManagedFieldsEntry entry) {
        return !Json.write(entry.getFieldsV1()).contains("\"f:" + Mark.PREFIX);
    }

    /** After a restore the restoring tool owns every field, and an apply could never remove one. */
    private void reclaim(ObjectKey key) {
        editOwners(
                key,
                entries -> entries.stream()
                        .filter(entry -> Json.write(entry.getFieldsV1())
                                .contains("\"f:" + Mark.PREFIX + replication().id() + "\""))
                        .findFirst()
                        .ifPresent(entry -> {
                            entry.setManager(replication().manager());
                            entry.setOperation("Apply");
                        }));
    }

    private void editOwners(ObjectKey key, Consumer<List<ManagedFieldsEntry>> edit) {
        pass.api().getMetadata(key).ifPresent(metadata -> {
            edit.accept(metadata.getManagedFields());
            ObjectNode patch = atVersion(metadata.getResourceVersion());
            patch.withObjectProperty("metadata").putPOJO("managedFields", metadata.getManagedFields());
            pass.api().merge(key, patch, replication().manager());
        });
    }

    private void takeBack(Copy copy) {
        ObjectKey key = copy.key();
        ObjectNode nothing = atVersion(copy.resourceVersion())
                .put("apiVersion", key.type().apiVersion())
                .put("kind", key.type().kind());
        nothing.withObjectProperty("metadata")
                .put("name", key.name())
                .put("uid", copy.uid()); // So it is never made anew.
        try {
            apply(key, nothing, false);
        } catch (KubernetesClientException e) {
            if (e.getCode() != UNPROCESSABLE) {
                throw e;
            }
            unmark(copy); // It would not be valid without those fields, so they stay.
        }
    }

    private void unmark(Copy copy) {
        ObjectNode patch = atVersion(copy.resourceVersion());
        patch.withObject("/metadata/annotations")
                .putNull(Mark.PREFIX + replication().id());
        ObjectNode labels = patch.withObject("/metadata/labels")
                .putNull(Mark.PREFIX + replication().id());
        if (copy.isOnlyOf(replication())) {
            labels.putNull(Keys.MANAGED_BY);
        }
        pass.wrote(copy.key(), pass.api().merge(copy.key(), patch, replication().manager()));
    }

    private void delete(Copy copy) {
        pass.api().delete(copy.key(), copy.resourceVersion());
        if (copy.finalized() && Kinds.givesAccess(copy.key().type())) {
            ObjectNode patch = Json.MAPPER.createObjectNode();
            patch.putObject("metadata").put("uid", copy.uid()).putNull("finalizers");
            pass.api().merge(copy.key(), patch, replication().manager());
        }
        pass.deleted(copy.key());
    }

    private ObjectMeta apply(ObjectKey key, ObjectNode object, boolean force) {
        LOG.atDebug()
                .addKeyValue("object", key)
                .addKeyValue("for", replication().manager())
                .log("Applying a copy");
        ObjectMeta written = pass.api().apply(key, object, replication().manager(), force);
        pass.wrote(key, written);
        return written;
    }

    private Mark mark(Gate.Checked desired, boolean created) {
        return new Mark(
                Replication.describe(replication().owner()),
                desired.key.toString(),
                pass.target().toString(),
                Hashes.of(replication().identity().account().username() + desired.content)
                        .substring(0, 32),
                created,
                replication().settings().force(),
                desired.parts.stream().map(Entry::source).toList(),
                desired.lineage.via().stream().sorted().toList(),
                desired.lineage.origins().stream().sorted().limit(16).toList(),
                desired.parts.stream().map(Entry::id).toList(),
                pass.crds());
    }

    private static ObjectNode atVersion(String resourceVersion) {
        ObjectNode object = Json.MAPPER.createObjectNode();
        object.putObject("metadata").put("resourceVersion", resourceVersion);
        return object;
    }

    private Replication replication() {
        return pass.replication();
    }
}
