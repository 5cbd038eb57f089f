package dev.tenantry.registry;

import java.util.List;
import java.util.Map;

/** What a pull Secret holds: each host's credential, and the bindings behind it as {@code namespace/name}. */
record Delivery(Map<String, Credential> credentials, Map<String, List<String>> sources) {
    static final Delivery NOTHING = new Delivery(Map.of(), Map.of());
}
