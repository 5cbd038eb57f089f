package dev.tenantry.replication;

import dev.tenantry.api.GlobalTenantResourceSpec;
import java.util.Locale;
import java.util.Optional;

/** What one pass renders for: a namespace, a tenant, or with scope None the cluster. */
record Target(GlobalTenantResourceSpec.Scope scope, String name) implements Comparable<Target> {
    static final Target CLUSTER = new Target(GlobalTenantResourceSpec.Scope.None, "");

    static Target namespace(String name) {
        return new Target(GlobalTenantResourceSpec.Scope.Namespace, name);
    }

    static Target tenant(String name) {
        return new Target(GlobalTenantResourceSpec.Scope.Tenant, name);
    }

    static Target parse(String text) {
        String[] parts = text.split("/", 2);
        return parts.length == 1 ? CLUSTER : parts[0].equals("tenant") ? tenant(parts[1]) : namespace(parts[1]);
    }

    Optional<String> asNamespace() {
        return scope == GlobalTenantResourceSpec.Scope.Namespace ? Optional.of(name) : Optional.empty();
    }

    @Override
    public int compareTo(Target other) {
        return toString().compareTo(other.toString());
    }

    @Override
    public String toString() {
        return equals(CLUSTER) ? "cluster" : scope.name().toLowerCase(Locale.ROOT) + "/" + name;
    }
}
