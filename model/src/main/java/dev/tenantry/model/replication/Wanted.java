package dev.tenantry.model.replication;

import dev.tenantry.api.Placeholders;
import dev.tenantry.api.Selector;
import dev.tenantry.model.tenant.ResolvedTenant;
import io.fabric8.kubernetes.api.model.Namespace;
import java.util.Optional;

/** A target that a replication renders for. */
public record Wanted(Optional<ResolvedTenant> tenant, Optional<Namespace> namespace) implements TargetStanding {
    public boolean matches(Selector namespaces) {
        return namespace
                .map(each -> namespaces
                        .withValues(placeholders()::fill)
                        .matches(each.getMetadata().getLabels()))
                .orElse(true);
    }

    public Placeholders placeholders() {
        return new Placeholders(
                tenant.map(ResolvedTenant::name).orElse("{{tenant.name}}"),
                namespace.map(each -> each.getMetadata().getName()).orElse("{{namespace}}"));
    }
}
