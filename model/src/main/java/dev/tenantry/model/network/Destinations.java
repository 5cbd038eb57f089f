package dev.tenantry.model.network;

import java.util.List;
import java.util.function.Predicate;

/** What egress rules need to know of the rest of the cluster. */
public record Destinations(ClusterServices services, Predicate<String> isTenant) {
    /** For where there is no cluster to ask. */
    public static final Destinations UNKNOWN = new Destinations(ClusterServices.UNKNOWN, tenant -> true);

    /** Without the rules whose addresses can change at any moment. */
    public Destinations lasting() {
        return new Destinations(
                new ClusterServices(
                        List.of(),
                        services.dns().stream()
                                .filter(rule -> rule.getTo().get(0).getIpBlock() == null)
                                .toList()),
                isTenant);
    }
}
