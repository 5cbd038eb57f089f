package dev.tenantry.model.hostnames;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toCollection;

import dev.tenantry.api.Json;
import dev.tenantry.api.Keys;
import dev.tenantry.model.hostnames.HostnameUses.Use;
import dev.tenantry.model.policy.Hostnames;
import java.util.Map;
import java.util.Optional;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * A hostname belongs to the first tenant that uses it. The platform has names too, but its listeners and wildcards are
 * there for tenants to use.
 *
 * @param labelsOf a namespace's labels as they are now, so that names move with it
 */
public record HostnameRule(HostnameUses stored, Function<String, Map<String, String>> labelsOf) {

    /** Why the use cannot begin. {@code promised} are those that were admitted and are not stored yet. It names nobody. */
    public Optional<String> refusalOf(Use wanted, HostnameUses promised) {
        boolean hasItAlready =
                stored.of(wanted.name()).anyMatch(use -> holderOf(use).equals(holderOf(wanted)));
        return Stream.concat(
                        hasItAlready ? Stream.empty() : stored.overlapping(wanted.name()),
                        promised.overlapping(wanted.name()))
                .filter(other -> areRivals(wanted, other))
                .findFirst()
                .map(other -> "the hostname " + Json.write(wanted.name())
                        + (other.name().equals(wanted.name())
                                ? " is"
                                : other.isWildcard() && !wanted.isWildcard()
                                        ? " is under a wildcard that is"
                                        : " overlaps a name that is")
                        + " in use outside this tenant");
    }

    /** As when both had it before the rule. */
    public boolean isShared(Use use) {
        return stored.overlapping(use.name()).anyMatch(other -> areRivals(use, other));
    }

    /** By tenant, the shared names in its namespaces that are under the rule. */
    public Map<String, SortedSet<String>> shared() {
        return stored.all()
                .filter(use -> labelsOf.apply(use.namespace()).containsKey(Hostnames.UNIQUE) && isShared(use))
                .collect(groupingBy(this::holderOf, mapping(Use::name, toCollection(TreeSet::new))));
    }

    private boolean areRivals(Use one, Use other) {
        return !holderOf(one).equals(holderOf(other)) && holdsItsName(one) && holdsItsName(other);
    }

    private boolean holdsItsName(Use use) {
        boolean platforms = holderOf(use).isEmpty()
                || "true".equals(labelsOf.apply(use.namespace()).get(Keys.SHARED_SERVICE));
        return !platforms || !(use.listens() || use.isWildcard());
    }

    private String holderOf(Use use) {
        return labelsOf.apply(use.namespace()).getOrDefault(Keys.TENANT, "");
    }
}
