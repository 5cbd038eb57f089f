package dev.tenantry.model.tenant;

import static java.util.stream.Collectors.toMap;

import dev.tenantry.api.Tenant;
import dev.tenantry.api.TenantClass;
import dev.tenantry.api.TenantryResource;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** The classes and Tenants that a Tenant can refer to: those of a cluster, or of some files. */
public record Fleet(Function<String, Optional<TenantClass>> classes, Function<String, Optional<Tenant>> tenants) {
    public static final Fleet EMPTY = of(List.of(), List.of());

    public static Fleet of(Collection<TenantClass> classes, Collection<Tenant> tenants) {
        return new Fleet(byName(classes), byName(tenants));
    }

    private static <T extends TenantryResource<?, ?>> Function<String, Optional<T>> byName(Collection<T> objects) {
        Map<String, T> named =
                objects.stream().collect(toMap(TenantryResource::name, object -> object, (first, second) -> first));
        return name -> Optional.ofNullable(named.get(name));
    }
}
