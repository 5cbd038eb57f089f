package dev.tenantry.gateway.access;

import dev.tenantry.common.Caller;
import java.util.List;

/** A caller, and the namespaces in which they may have rights. */
public record Reach(Caller caller, Directory.Entry entry) {
    /** In order of their names. */
    public List<String> namespaces() {
        return List.copyOf(entry.namespaces().keySet());
    }

    public boolean includes(String namespace) {
        return entry.namespaces().containsKey(namespace);
    }
}
