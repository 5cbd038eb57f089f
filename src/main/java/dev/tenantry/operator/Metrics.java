package dev.tenantry.operator;

import static java.util.Objects.requireNonNullElse;

import dev.tenantry.api.GlobalTenantResource;
import dev.tenantry.api.Guardrails;
import dev.tenantry.api.OptionType;
import dev.tenantry.api.Registry;
import dev.tenantry.api.RegistryBinding;
import dev.tenantry.api.RegistryTarget;
import dev.tenantry.api.Reported;
import dev.tenantry.api.Tenant;
import dev.tenantry.api.TenantPolicy;
import dev.tenantry.api.TenantResource;
import dev.tenantry.api.TenantryResource;
import dev.tenantry.kube.Cache;
import dev.tenantry.kube.Caches;
import io.micrometer.core.instrument.MultiGauge;
import io.micrometer.core.instrument.Tags;
import io.micrometer.prometheusmetrics.PrometheusConfig;
import io.micrometer.prometheusmetrics.PrometheusMeterRegistry;
import java.util.List;
import java.util.stream.Stream;

/** Prometheus metrics. Those about objects are read from the caches at each scrape, so none outlives its object. */
final class Metrics {
    private final PrometheusMeterRegistry registry = new PrometheusMeterRegistry(PrometheusConfig.DEFAULT);
    private final MultiGauge conditions = MultiGauge.builder("tenantry.condition")
            .description("1 if the object's condition is True, else 0")
            .register(registry);
    private final List<Cache<? extends TenantryResource<?, ? extends Reported>>> kinds;

    Metrics(Caches caches) {
        kinds = List.of(
                caches.all(Tenant.class),
                caches.all(TenantPolicy.class),
                caches.all(OptionType.class),
                caches.all(TenantResource.class),
                caches.all(GlobalTenantResource.class),
                caches.all(Guardrails.class),
                caches.all(Registry.class),
                caches.all(RegistryBinding.class),
                caches.all(RegistryTarget.class));
    }

    synchronized String scrape() {
        conditions.register(
                kinds.stream()
                        .flatMap(kind -> kind.list().stream())
                        .flatMap(Metrics::rows)
                        .toList(),
                true);
        return registry.scrape();
    }

    private static Stream<MultiGauge.Row<?>> rows(TenantryResource<?, ? extends Reported> object) {
        Tags identity = Tags.of(
                "kind",
                object.getKind(),
                "object_namespace",
                requireNonNullElse(object.getMetadata().getNamespace(), ""),
                "name",
                object.name());
        return object.reported().stream()
                .flatMap(status -> status.conditions().stream())
                .map(condition -> MultiGauge.Row.of(
                        identity.and("type", condition.type(), "reason", condition.reason()),
                        condition.holds() ? 1 : 0));
    }
}
