package dev.tenantry.model.replication;

import dev.tenantry.api.Selector;
import dev.tenantry.common.Outcome;
import dev.tenantry.common.ResourceType;
import dev.tenantry.template.Effort;
import dev.tenantry.template.Template;
import io.fabric8.kubernetes.api.model.HasMetadata;
import java.util.Optional;

/** What rendering needs of a pass: the operator's, or one that a preview only rehearses. */
public interface PassInProgress {
    Replication replication();

    Target target();

    Leftovers leftovers();

    Effort effort();

    Template template(String source);

    /** Throws {@link Stopped} for a kind that the cluster does not serve. */
    ResourceType type(String apiVersion, String kind);

    /** Throws {@link Stopped} if the objects cannot be had. */
    SourceLookup.Found load(SourceLookup lookup, boolean optional);

    /** Whether a block with this selector would be rendered anywhere. */
    boolean anyNamespaceMatches(Selector selector);

    /** Why a leftover stays, if the CRD that it rests on was lost. */
    Optional<Outcome> lost(Class<? extends HasMetadata> kind, Leftovers.Leftover leftover);

    /** Throws if the pass has been overtaken, or has spent all that it may. */
    void checkMayGoOn();

    void foundNothing(String place);

    void fail(Failure failure);

    /** Nothing is known of what the entry was meant to make. */
    default void fail(Entry entry, Outcome why) {
        fail(new Failure(entry.place(), why));
        leftovers().failed(entry);
        leftovers().hold(key -> true);
    }
}
