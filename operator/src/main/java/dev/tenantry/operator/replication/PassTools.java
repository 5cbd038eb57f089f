package dev.tenantry.operator.replication;

import dev.tenantry.api.Keys;
import dev.tenantry.common.ResourceType;
import dev.tenantry.model.replication.Copy;
import dev.tenantry.model.replication.Mark;
import dev.tenantry.model.replication.Replication;
import dev.tenantry.operator.access.ReferenceGrants;
import dev.tenantry.runtime.Platform;
import dev.tenantry.runtime.client.Impersonated;
import dev.tenantry.runtime.client.Query;
import io.fabric8.kubernetes.client.KubernetesClient;
import java.util.ArrayList;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What all passes share. */
record PassTools(
        Platform platform,
        KubernetesClient impersonating,
        Targets targets,
        ReferenceGrants grants,
        Watches watches,
        RecentReads recentReads,
        Blueprints blueprints) {

    /** Tells admission that a request is the operator's on behalf of a replication. No tenant can impersonate it. */
    private static final String EXTRA = Keys.GROUP + "/replication";

    Impersonated as(Replication replication) {
        return new Impersonated(
                impersonating, replication.identity().account().username(), Map.of(EXTRA, replication.id()));
    }

    /** From the watch, or else listed as the replication's identity. */
    Stream<Copy> copies(Replication replication, ResourceType type, @Nullable String namespace) {
        return watches.of(type)
                .map(watch -> watch.in(namespace))
                .orElseGet(() -> {
                    var found = new ArrayList<Copy>();
                    as(replication)
                            .listMetadata(
                                    Query.all(type).in(namespace).labelled(Mark.PREFIX + replication.id()),
                                    metadata -> Copy.ifMarked(type, metadata).ifPresent(found::add));
                    return found.stream();
                })
                .filter(copy -> copy.markOf(replication).isPresent());
    }
}
