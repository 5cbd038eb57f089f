package dev.tenantry.operator.provisioning;

import dev.tenantry.api.Violations;
import dev.tenantry.runtime.cache.Store;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** What the last audit counted, for the statuses that show it. */
public final class AuditCounts {
    /** By name. */
    public final Store<Violations> ofTenants = new Store<>();

    public final Store<Violations> ofPolicies = new Store<>();

    private final List<Consumer<String>> listeners = new ArrayList<>();

    /** Calls back with a policy whose count is new. */
    public void onPolicyCounted(Consumer<String> listener) {
        listeners.add(listener);
    }

    public void announce(String policy) {
        listeners.forEach(listener -> listener.accept(policy));
    }

    /** The time moves only with the count, so that an audit which finds nothing new writes nothing. */
    public static @Nullable Violations toShow(Optional<Violations> found, Optional<Violations> shown) {
        return found.filter(now ->
                        shown.filter(earlier -> earlier.count() == now.count()).isEmpty())
                .or(() -> shown)
                .orElse(null);
    }
}
