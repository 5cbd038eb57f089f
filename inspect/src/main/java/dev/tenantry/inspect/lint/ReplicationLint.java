package dev.tenantry.inspect.lint;

import dev.tenantry.api.GlobalTenantResource;
import dev.tenantry.api.Registry;
import dev.tenantry.api.RegistryBinding;
import dev.tenantry.api.ReplicationSpec;
import dev.tenantry.api.ReplicationStatus;
import dev.tenantry.api.TenantryResource;
import dev.tenantry.common.Outcome;
import dev.tenantry.model.definitions.Definitions;
import dev.tenantry.model.replication.BlockChecks;
import dev.tenantry.model.replication.Dependencies;
import java.util.Optional;
import java.util.function.Function;

/** Checks replications and registry bindings. */
record ReplicationLint(Definitions all) {
    void check(GlobalTenantResource replication, Notes notes) {
        check(GlobalTenantResource.class, replication, notes);
        new BlockChecks(replication.getSpec().resources()).openSources().forEach(notes::warning);
        Optional.ofNullable(replication.getSpec().tenantSelector())
                .filter(any -> !notes.partial())
                .flatMap(selector -> BlockChecks.selectsNobody(selector, all.tenants()))
                .ifPresent(notes::warning);
    }

    <P extends TenantryResource<? extends ReplicationSpec, ReplicationStatus>> void check(
            Class<P> kind, P replication, Notes notes) {
        new BlockChecks(replication.getSpec().resources()).unparsableTemplates().forEach(notes::error);
        Function<String, Optional<P>> sibling = name -> all.get(kind, beside(replication, name));
        Dependencies.names(replication).stream()
                .filter(name -> sibling.apply(name).isEmpty())
                .forEach(name -> notes.missing(
                        kind,
                        name,
                        "spec.dependsOn[" + name + "]: no " + kind.getSimpleName() + " is named \"" + name + "\""));
        new Dependencies<>(sibling)
                .problem(replication)
                .filter(Outcome::isFailure)
                .ifPresent(cycle -> notes.error(cycle.message()));
        notes.unchecked(
                "what replications' templates give, whether their sources exist, and whether they may write their objects");
    }

    void check(RegistryBinding binding, Notes notes) {
        String registry = binding.getSpec().registryRef().name();
        if (all.get(Registry.class, beside(binding, registry)).isEmpty()) {
            notes.missing(
                    Registry.class,
                    registry,
                    "spec.registryRef.name: its namespace has no Registry named \"" + registry + "\"");
        }
        notes.unchecked("whether registries' Secrets, targets and grants exist");
    }

    private static String beside(TenantryResource<?, ?> object, String name) {
        return object.namespace() == null ? name : object.namespace() + "/" + name;
    }
}
