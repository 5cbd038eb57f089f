package dev.tenantry.operator.provisioning;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.toCollection;

import dev.tenantry.model.tenant.ResolvedTenant;
import dev.tenantry.runtime.cache.Store;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.function.Supplier;

/** All that any tenant wants of something, such as the resources that a webhook must see. */
public final class Wishes {
    private final Map<String, Set<String>> byTenant = new HashMap<>();
    private final List<Runnable> listeners = new ArrayList<>();
    private volatile Set<String> all = Set.of();

    public Wishes(Store<ResolvedTenant> tenants, Function<ResolvedTenant, Set<String>> wishes) {
        tenants.onChange(
                ResolvedTenant::revision,
                changed -> update(
                        changed.name(),
                        () -> tenants.get(changed.name()).map(wishes).orElse(Set.of())));
    }

    /** In order. */
    public Set<String> all() {
        return all;
    }

    public void onChange(Runnable listener) {
        listeners.add(listener);
    }

    private synchronized void update(String tenant, Supplier<Set<String>> current) {
        Set<String> wishes = current.get();
        Set<String> before = wishes.isEmpty() ? byTenant.remove(tenant) : byTenant.put(tenant, wishes);
        if (!wishes.equals(requireNonNullElse(before, Set.of()))) {
            all = byTenant.values().stream().flatMap(Set::stream).collect(toCollection(TreeSet::new));
            listeners.forEach(Runnable::run);
        }
    }
}
