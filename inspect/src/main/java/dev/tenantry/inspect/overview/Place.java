package dev.tenantry.inspect.overview;

import dev.tenantry.api.Keys;
import dev.tenantry.api.TenantStatus;
import dev.tenantry.model.admission.Rules;
import dev.tenantry.model.tenant.BirthMarks;
import dev.tenantry.model.tenant.ResolvedTenant;
import io.fabric8.kubernetes.api.model.Namespace;
import io.fabric8.kubernetes.api.model.ObjectMeta;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One of a tenant's namespaces.
 *
 * @param environment none if the tenant has no environments, or the namespace is neither declared nor readable
 * @param expires when it will be deleted, if ever
 */
public record Place(
        String name,
        @Nullable String environment,
        State state,
        @Nullable String expires) {
    public enum State {
        Active,
        Provisioning,
        Cordoned,
        Terminating,
        /** The caller may not read the Namespace. */
        Unknown
    }

    public static Place of(Namespace namespace) {
        ObjectMeta metadata = namespace.getMetadata();
        return new Place(
                metadata.getName(),
                metadata.getLabels().get(Keys.ENVIRONMENT),
                stateOf(namespace),
                BirthMarks.endOf(namespace).map(Instant::toString).orElse(null));
    }

    static Place of(ResolvedTenant tenant, String name, Optional<Namespace> readable) {
        return readable.map(Place::of)
                .orElseGet(() -> new Place(
                        name,
                        tenant.readableSpec()
                                .flatMap(spec -> spec.declared(name))
                                .map(declared -> tenant.place(name, Map.of()).environment())
                                .orElse(null),
                        State.Unknown,
                        null));
    }

    /** The names that the Tenant's status lists. */
    public static List<String> namesIn(ResolvedTenant tenant) {
        return tenant.reported().map(TenantStatus::namespaces).orElse(List.of());
    }

    private static State stateOf(Namespace namespace) {
        if (namespace.isMarkedForDeletion()) {
            return State.Terminating;
        }
        if (namespace.getMetadata().getLabels().containsKey(Rules.CORDONED)) {
            return State.Cordoned;
        }
        return Rules.isProvisioned(namespace) ? State.Active : State.Provisioning;
    }
}
