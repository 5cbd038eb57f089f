package dev.tenantry.runtime.cache;

import dev.tenantry.api.Keys;
import dev.tenantry.common.Outcome;
import dev.tenantry.common.ResourceType;
import dev.tenantry.runtime.client.RawClient;
import io.fabric8.kubernetes.api.model.HasMetadata;
import io.fabric8.kubernetes.api.model.ObjectMeta;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import org.jspecify.annotations.Nullable;

/**
 * Deleting a CRD deletes all its objects, but nobody meant by it what deleting each one would do. So whatever is made
 * from an object records the UID of the object's CRD. If the object is missing and that CRD is too, it was lost and
 * not deleted. This also holds once the CRD is installed again, and in a cluster that is being restored.
 */
public final class Crds {
    public static final String LOST = "CrdLost";

    private static final ResourceType TYPE =
            new ResourceType("apiextensions.k8s.io/v1", "CustomResourceDefinition", "customresourcedefinitions", false);

    private final RawClient raw;
    private final List<Runnable> listeners = new CopyOnWriteArrayList<>();
    private final MetadataWatches<String> uids;

    public Crds(RawClient raw, Caches caches) {
        this.raw = raw;
        uids = new MetadataWatches<>(
                caches,
                (type, crd) -> crd.getName().endsWith("." + Keys.GROUP) ? uidOf(crd) : Optional.empty(),
                type -> MetadataWatch.Listener.ofChangesToKept(() -> listeners.forEach(Runnable::run)));
    }

    /** Listeners hear of changes from now on. */
    public void start() {
        uids.of(TYPE);
    }

    /** Calls back when one of Tenantry's CRDs comes or goes. */
    public void onChange(Runnable listener) {
        listeners.add(listener);
    }

    /** What to record beside something that is made from an object of this kind. Empty while the CRD is going. */
    public Optional<String> uid(Class<? extends HasMetadata> kind) {
        return uids.of(TYPE).orThrow().get(ResourceType.of(kind).resource());
    }

    /** Asks the API server, as a cache could hear of the objects' deletion first. */
    public boolean isGoing(Class<? extends HasMetadata> kind) {
        return liveUid(kind).isEmpty();
    }

    /** Whether a missing object went with its CRD. What an earlier release made has no {@code recorded} UID. */
    public boolean wasLost(Class<? extends HasMetadata> kind, @Nullable String recorded) {
        return liveUid(kind)
                .filter(uid -> recorded == null || uid.equals(recorded))
                .isEmpty();
    }

    public static Outcome lost(Class<? extends HasMetadata> kind) {
        String name = HasMetadata.getKind(kind);
        return Outcome.terminal(
                LOST,
                "its " + name + " went with the CRD " + ResourceType.of(kind).resource()
                        + ", so what is there stays and is not updated; restore the " + name
                        + ", and then delete it if it should go");
    }

    private Optional<String> liveUid(Class<? extends HasMetadata> kind) {
        return raw.findMetadata(TYPE, null, ResourceType.of(kind).resource()).flatMap(Crds::uidOf);
    }

    private static Optional<String> uidOf(ObjectMeta crd) {
        return crd.getDeletionTimestamp() == null ? Optional.of(crd.getUid()) : Optional.empty();
    }
}
