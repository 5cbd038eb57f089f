package dev.tenantry.operator;

import static java.util.Comparator.comparing;
import static java.util.Objects.requireNonNullElse;

import dev.tenantry.api.Condition;
import dev.tenantry.api.GlobalTenantResource;
import dev.tenantry.api.Guardrails;
import dev.tenantry.api.NetworkLink;
import dev.tenantry.api.OptionType;
import dev.tenantry.api.QuotaStatus;
import dev.tenantry.api.Registry;
import dev.tenantry.api.RegistryBinding;
import dev.tenantry.api.RegistryTarget;
import dev.tenantry.api.Reported;
import dev.tenantry.api.Tenant;
import dev.tenantry.api.TenantClass;
import dev.tenantry.api.TenantPolicy;
import dev.tenantry.api.TenantPolicyStatus;
import dev.tenantry.api.TenantResource;
import dev.tenantry.api.TenantStatus;
import dev.tenantry.api.TenantryResource;
import dev.tenantry.api.Violations;
import dev.tenantry.api.Waiver;
import dev.tenantry.model.quota.QuotaPlanner;
import dev.tenantry.model.quota.Usage;
import dev.tenantry.operator.provisioning.Tenants;
import dev.tenantry.runtime.cache.Cache;
import dev.tenantry.runtime.cache.Caches;
import io.fabric8.kubernetes.api.model.Quantity;
import io.fabric8.kubernetes.api.model.ResourceQuota;
import io.micrometer.core.instrument.MultiGauge;
import io.micrometer.core.instrument.Tags;
import io.micrometer.core.instrument.binder.jvm.JvmMemoryMetrics;
import io.micrometer.prometheusmetrics.PrometheusMeterRegistry;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Prometheus metrics. Those about objects are read from the caches at each scrape, so none outlives its object. */
final class Metrics {
    /** Tenants can make any number of objects. Of each kind, those that are not ready come first. */
    private static final int MAX_OBJECTS = 2000;

    private final PrometheusMeterRegistry registry;
    private final MultiGauge conditions;
    private final MultiGauge budgets;
    private final MultiGauge used;
    private final MultiGauge violations;
    private final MultiGauge usage;
    private Supplier<Stream<Usage>> usageNow = Stream::empty;
    private final Cache<TenantPolicy> policies;
    private final Cache<Tenant> tenants;
    private final List<Cache<? extends TenantryResource<?, ? extends Reported>>> kinds;

    Metrics(PrometheusMeterRegistry registry, Caches caches) {
        this.registry = registry;
        new JvmMemoryMetrics().bindTo(registry);
        conditions = gauge("tenantry.condition", "1 if the object's condition is True, else 0");
        budgets = gauge("tenantry.quota.hard", "A tenant's budget");
        used = gauge("tenantry.quota.used", "What a tenant uses of its budget");
        violations = gauge("tenantry.violations", "Existing objects that the last audit found against the rules");
        usage = gauge("tenantry.usage", "What an environment of a tenant uses of each key that a quota names");
        policies = caches.all(TenantPolicy.class);
        tenants = caches.all(Tenant.class);
        kinds = List.of(
                caches.all(Tenant.class),
                caches.all(TenantClass.class),
                caches.all(TenantPolicy.class),
                caches.all(OptionType.class),
                caches.all(Waiver.class),
                caches.all(TenantResource.class),
                caches.all(GlobalTenantResource.class),
                caches.all(Guardrails.class),
                caches.all(Registry.class),
                caches.all(RegistryBinding.class),
                caches.all(RegistryTarget.class),
                caches.all(NetworkLink.class));
    }

    /** Adds what takes the resolved tenants. */
    synchronized void follow(Tenants all, Cache<ResourceQuota> quotas) {
        usageNow = () -> all.all().list().stream()
                .flatMap(tenant -> Usage.of(
                        tenant, all.namespacesOf(tenant.name()), namespace -> quotas.get(namespace, QuotaPlanner.NAME))
                        .stream());
    }

    synchronized String scrape() {
        usage.register(
                usageNow.get()
                        .map(each -> MultiGauge.Row.of(
                                Tags.of(
                                        "tenant",
                                        each.tenant(),
                                        "class",
                                        each.className(),
                                        "department",
                                        each.department(),
                                        "environment",
                                        each.environment(),
                                        "resource",
                                        each.resource()),
                                each.used()))
                        .toList(),
                true);
        conditions.register(
                kinds.stream()
                        .flatMap(kind -> kind.list().stream()
                                .sorted(comparing(Metrics::isReady))
                                .limit(MAX_OBJECTS))
                        .flatMap(Metrics::rows)
                        .toList(),
                true);
        budgets.register(quotaRows(QuotaStatus::hard), true);
        used.register(quotaRows(QuotaStatus::used), true);
        violations.register(
                Stream.concat(
                                violationRows(tenants, TenantStatus::violations),
                                violationRows(policies, TenantPolicyStatus::violations))
                        .toList(),
                true);
        return registry.scrape();
    }

    private static <S> Stream<MultiGauge.Row<Number>> violationRows(
            Cache<? extends TenantryResource<?, S>> kind, Function<S, @Nullable Violations> found) {
        return kind.list().stream()
                .flatMap(object -> object
                        .reported()
                        .map(found)
                        .map(each -> MultiGauge.Row.of(
                                Tags.of("kind", object.getKind(), "name", object.name()), each.count()))
                        .stream());
    }

    private static boolean isReady(TenantryResource<?, ? extends Reported> object) {
        return object.reported()
                .flatMap(Reported::ready)
                .filter(Condition::holds)
                .isPresent();
    }

    private MultiGauge gauge(String name, String description) {
        return MultiGauge.builder(name).description(description).register(registry);
    }

    private List<MultiGauge.Row<Number>> quotaRows(Function<QuotaStatus, Map<String, Quantity>> part) {
        return tenants.list().stream()
                .flatMap(tenant ->
                        tenant.reported().map(TenantStatus::quota).map(part).orElse(Map.of()).entrySet().stream()
                                .map(entry -> MultiGauge.Row.of(
                                        Tags.of("tenant", tenant.name(), "resource", entry.getKey()),
                                        entry.getValue().getNumericalAmount())))
                .toList();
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
