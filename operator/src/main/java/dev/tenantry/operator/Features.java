package dev.tenantry.operator;

import dev.tenantry.operator.audit.AuditFeature;
import dev.tenantry.operator.classes.ClassFeature;
import dev.tenantry.operator.departments.DepartmentFeature;
import dev.tenantry.operator.expiry.ExpiryFeature;
import dev.tenantry.operator.guardrails.GuardrailsFeature;
import dev.tenantry.operator.guests.GuestsFeature;
import dev.tenantry.operator.hostnames.HostnamesFeature;
import dev.tenantry.operator.moves.Moves;
import dev.tenantry.operator.network.NetworkFeature;
import dev.tenantry.operator.objectmetadata.ObjectMetadataFeature;
import dev.tenantry.operator.policy.PolicyFeature;
import dev.tenantry.operator.quota.QuotaFeature;
import dev.tenantry.operator.registry.RegistryFeature;
import dev.tenantry.operator.replication.ReplicationFeature;
import dev.tenantry.operator.selfservice.SelfServiceFeature;
import dev.tenantry.operator.tenant.TenantFeature;
import dev.tenantry.operator.wiring.Wiring;
import java.util.List;
import java.util.function.Consumer;

/** Every feature. Each declares its own watches, controllers, policies and webhooks, and knows none of the others. */
final class Features {
    /** Where several contribute to one admission policy, their parts stand in this order. */
    static final List<Consumer<Wiring>> ALL = List.of(
            PolicyFeature::declare,
            RegistryFeature::declare,
            ReplicationFeature::declare,
            GuardrailsFeature::declare,
            NetworkFeature::declare,
            HostnamesFeature::declare,
            QuotaFeature::declare,
            Moves::declare,
            GuestsFeature::declare,
            ClassFeature::declare,
            ExpiryFeature::declare,
            AuditFeature::declare,
            DepartmentFeature::declare,
            ObjectMetadataFeature::declare,
            TenantFeature::declare,
            SelfServiceFeature::declare);

    private Features() {}
}
