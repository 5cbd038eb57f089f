package dev.tenantry.model.replication;

import dev.tenantry.api.Json;
import dev.tenantry.common.Hashes;

/**
 * One raw item, reference or generator of a spec.
 *
 * @param place such as {@code resources[0].rawItems[1]}
 * @param id changes when the entry is edited, and not when it is moved
 */
public record Entry(String place, Item.Source source, String id) {
    public static Entry of(String place, Item.Source source, Object... written) {
        return new Entry(
                place, source, Hashes.of(Json.write(written)).substring(0, 10).intern());
    }
}
