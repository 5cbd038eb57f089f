package dev.tenantry.network;

import dev.tenantry.api.EnforcementReason;
import java.util.Set;

/** What one plugin shows, and the nodes on which it is known to enforce. */
record Finding(EnforcementReason reason, String message, Set<String> nodes) {
    static Finding of(EnforcementReason reason, String message) {
        return new Finding(reason, message, Set.of());
    }
}
