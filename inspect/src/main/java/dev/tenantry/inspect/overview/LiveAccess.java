package dev.tenantry.inspect.overview;

import static java.util.Objects.requireNonNullElse;

import dev.tenantry.common.ClusterReader;
import dev.tenantry.model.access.AccessList;
import dev.tenantry.model.access.Holding;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Who holds what in some tenants, as far as the caller may read it. */
public final class LiveAccess {
    private static final List<String> HEADING = List.of(
            "TENANT", "NAMESPACE", "ENVIRONMENT", "KIND", "NAME", "ROLE", "BINDING", "SOURCE", "OUTSIDER", "EXPIRES");

    private LiveAccess() {}

    public static AccessList of(ClusterReader cluster, ReadableFleet fleet, Predicate<String> inNamespace) {
        AccessList all = AccessList.of(
                cluster,
                fleet.tenants(),
                fleet.namespaces().stream()
                        .filter(namespace ->
                                inNamespace.test(namespace.getMetadata().getName()))
                        .toList(),
                fleet.whole());
        return new AccessList(
                all.holdings(),
                Stream.concat(fleet.gap().stream(), all.notShown().stream()).toList());
    }

    /** The first row is the heading. */
    public static List<List<String>> table(List<Holding> holdings) {
        return Stream.concat(Stream.of(HEADING), holdings.stream().map(LiveAccess::row))
                .toList();
    }

    private static List<String> row(Holding each) {
        return List.of(
                each.tenant(),
                each.namespace(),
                each.environment(),
                each.kind(),
                each.name(),
                each.role(),
                each.binding(),
                each.source().name(),
                each.outsider() ? "outsider" : "",
                requireNonNullElse(each.expires(), ""));
    }
}
