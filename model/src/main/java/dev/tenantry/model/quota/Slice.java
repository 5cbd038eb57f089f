package dev.tenantry.model.quota;

import static java.util.stream.Collectors.toMap;

import dev.tenantry.api.Keys;
import io.fabric8.kubernetes.api.model.Namespace;
import io.fabric8.kubernetes.api.model.Quantity;
import io.fabric8.kubernetes.api.model.ResourceQuota;
import java.math.BigDecimal;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A namespace's ResourceQuota, as its tenant's budget sees it.
 *
 * @param version the object's resourceVersion, or null if there is none
 * @param caps the namespace's own quota
 */
public record Slice(
        String namespace,
        @Nullable String version,
        Role role,
        Map<String, BigDecimal> hard,
        Map<String, BigDecimal> enforced,
        Map<String, BigDecimal> used,
        Map<String, BigDecimal> caps) {
    public enum Role {
        MEMBER,
        /** It has yet to get a slice from this tenant. */
        JOINING,
        /** It is being deleted, so it needs no headroom, but is charged for what it used. */
        TERMINATING,
        /** It has gone elsewhere, and is charged for its use until its new tenant rewrites the slice. */
        LEFT
    }

    public static Slice of(String namespace, Optional<ResourceQuota> live, Role role, Map<String, BigDecimal> caps) {
        Optional<ResourceQuota> own = live.filter(quota -> role != Role.JOINING);
        return new Slice(
                namespace,
                live.map(quota -> quota.getMetadata().getResourceVersion()).orElse(null),
                role,
                own.map(quota -> Amounts.of(quota.getSpec().getHard())).orElse(Map.of()),
                own.map(Slice::enforcedBy).orElse(Map.of()),
                live.map(Slice::usedIn).orElse(Map.of()),
                caps);
    }

    public static Map<String, BigDecimal> enforcedBy(ResourceQuota quota) {
        return quota.getStatus() == null
                ? Map.of()
                : Amounts.of(quota.getStatus().getHard());
    }

    public static Map<String, BigDecimal> usedIn(ResourceQuota quota) {
        return quota.getStatus() == null
                ? Map.of()
                : Amounts.of(quota.getStatus().getUsed());
    }

    public Slice chargedAtLeast(Map<String, BigDecimal> amounts) {
        return new Slice(namespace, version, role, hard, enforced, Amounts.max(used, amounts), caps);
    }

    public boolean isWritable() {
        return !isLeaving() || version != null;
    }

    boolean isLeaving() {
        return role == Role.TERMINATING || role == Role.LEFT;
    }

    Share share(String key, BigDecimal budget, boolean busy) {
        BigDecimal allowed = Amounts.get(hard, key);
        BigDecimal use = Amounts.get(used, key);

        BigDecimal cap = isLeaving() ? use.min(allowed) : caps.getOrDefault(key, budget);
        return new Share(namespace, allowed, Amounts.get(enforced, key), use, cap, busy);
    }

    /** Whether it has the budget's keys, and beside them exactly the namespace's own quota. */
    boolean isShapedFor(Set<String> keys) {
        return role != Role.JOINING
                && (role != Role.MEMBER
                        || (hard.keySet().containsAll(keys) && hard.equals(with(Amounts.only(hard, keys)))));
    }

    /** All that its ResourceQuota would say with these amounts of the budget. */
    Map<String, BigDecimal> with(Map<String, BigDecimal> amounts) {
        var all = new TreeMap<>(isLeaving() ? hard : caps);
        amounts.forEach((key, amount) -> all.put(key, Amounts.normal(amount)));
        return all;
    }

    /** What these namespaces use, by the tenant that each is labelled for. */
    public static Map<String, Map<String, Quantity>> usedByTenant(
            List<Namespace> namespaces, Function<String, Optional<ResourceQuota>> quotaIn) {
        var used = new HashMap<String, Map<String, BigDecimal>>();
        namespaces.forEach(namespace -> quotaIn.apply(namespace.getMetadata().getName())
                .ifPresent(quota -> used.merge(Keys.tenantOf(namespace).orElse(""), usedIn(quota), Amounts::sum)));
        return used.entrySet().stream().collect(toMap(Map.Entry::getKey, use -> Amounts.quantities(use.getValue())));
    }
}
