package dev.tenantry.api;

import java.util.List;
import java.util.Optional;

/** Tenantry's kinds, in an order in which they can be applied. */
public final class OwnKinds {
    public static final List<Class<? extends TenantryResource<?, ?>>> ALL = List.of(
            TenantClass.class,
            Tenant.class,
            OptionType.class,
            TenantPolicy.class,
            Guardrails.class,
            Waiver.class,
            GlobalTenantResource.class,
            TenantResource.class,
            ReferenceGrant.class,
            Registry.class,
            RegistryBinding.class,
            RegistryTarget.class,
            NetworkLink.class);

    private OwnKinds() {}

    public static Optional<Class<? extends TenantryResource<?, ?>>> named(String kind) {
        return ALL.stream().filter(type -> type.getSimpleName().equals(kind)).findFirst();
    }
}
