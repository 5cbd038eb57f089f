package dev.tenantry.gateway.access;

import dev.tenantry.common.Caller;
import dev.tenantry.gateway.http.Call;
import io.vertx.core.Future;
import java.util.SortedMap;

/** Knows where it is worth asking for a caller. A namespace too many costs a refused request, and reveals nothing. */
public interface Directory {
    /**
     * What it knows of one caller.
     *
     * @param namespaces each with a text that changes when the caller's access to it may have
     * @param version one of the cluster's from before the lookup, or zero
     */
    record Entry(SortedMap<String, String> namespaces, long version) {}

    Future<Entry> lookUp(Call call, Caller caller);
}
