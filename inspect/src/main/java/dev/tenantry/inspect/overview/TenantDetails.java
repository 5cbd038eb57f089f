package dev.tenantry.inspect.overview;

import static java.util.Comparator.comparing;

import dev.tenantry.api.RegistryTargetStatus;
import dev.tenantry.api.Reported;
import dev.tenantry.api.TenantryResource;
import dev.tenantry.common.Few;
import dev.tenantry.model.quota.Amounts;
import dev.tenantry.model.quota.QuotaPlanner;
import dev.tenantry.model.quota.Slice;
import dev.tenantry.model.tenant.ResolvedTenant;
import io.fabric8.kubernetes.api.model.Quantity;
import io.fabric8.kubernetes.api.model.ResourceQuota;
import io.fabric8.kubernetes.client.KubernetesClient;
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** An {@link Overview}, and what a page has room for beside it. {@code refused} adds to the overview's. */
public record TenantDetails(
        Overview overview, List<Spread> budget, List<Handout> credentials, List<Overview.Refused> refused) {
    /** How one key of the budget is spread over the namespaces that the caller may read, the busiest first. */
    public record Spread(QuotaUse whole, BigDecimal hard, List<Part> slices) {
        public BigDecimal left() {
            return hard.subtract(new Quantity(whole.used()).getNumericalAmount())
                    .max(BigDecimal.ZERO);
        }
    }

    public record Part(String namespace, BigDecimal used, BigDecimal held) {}

    /** A Secret that the tenant gets or offers, by its name alone. */
    public record Handout(String kind, String name, String where, String what, String state) {}

    public static TenantDetails read(KubernetesClient client, ResolvedTenant tenant) {
        TenantObjects seen = TenantObjects.read(client, List.of(tenant));
        List<String> names = Place.namesIn(tenant);
        List<ResourceQuota> slices = seen.quotas()
                .in(names)
                .filter(quota -> quota.getMetadata().getName().equals(QuotaPlanner.NAME))
                .toList();
        Stream<Handout> secrets = tenant.readableSpec().stream()
                .flatMap(spec -> spec.secrets().stream())
                .map(secret -> new Handout(
                        "Secret",
                        secret.name(),
                        secret.environments().isEmpty() ? "every namespace" : String.join(", ", secret.environments()),
                        "a copy of " + secret.from().namespace() + "/"
                                + secret.from().name(),
                        ""));
        return new TenantDetails(
                Overview.of(tenant, seen),
                QuotaUse.ofBudget(tenant).map(use -> spread(use, slices)).toList(),
                Stream.of(
                                secrets,
                                seen.registryTargets()
                                        .in(names)
                                        .map(target -> handout(
                                                target,
                                                "pulls from "
                                                        + target.reported()
                                                                .map(RegistryTargetStatus::hosts)
                                                                .filter(hosts -> !hosts.isEmpty())
                                                                .map(Few::of)
                                                                .orElse("no registry yet"))),
                                seen.registries()
                                        .in(names)
                                        .map(registry -> handout(
                                                registry,
                                                registry.readableSpec()
                                                        .map(spec -> "offers " + spec.hostname())
                                                        .orElse(""))),
                                seen.registryBindings()
                                        .in(names)
                                        .map(binding -> handout(
                                                binding,
                                                binding.readableSpec()
                                                        .map(spec -> "gives "
                                                                + spec.registryRef()
                                                                        .name() + " to "
                                                                + spec.targetRef()
                                                                        .name())
                                                        .orElse(""))))
                        .flatMap(Function.identity())
                        .toList(),
                Stream.of(
                                Optional.of(new Overview.Refused(
                                                "RoleBinding", seen.handMade().refused(names)))
                                        .filter(bindings ->
                                                !bindings.namespaces().isEmpty()),
                                Optional.of(new Overview.Refused("Waiver", List.of()))
                                        .filter(any -> seen.waiversInForce().isEmpty()))
                        .flatMap(Optional::stream)
                        .toList());
    }

    private static Spread spread(QuotaUse use, List<ResourceQuota> slices) {
        return new Spread(
                use,
                new Quantity(use.hard()).getNumericalAmount(),
                slices.stream()
                        .map(slice -> new Part(
                                slice.getMetadata().getNamespace(),
                                Amounts.get(Slice.usedIn(slice), use.resource()),
                                Amounts.get(Slice.enforcedBy(slice), use.resource())))
                        .sorted(comparing(Part::used).reversed())
                        .toList());
    }

    private static Handout handout(TenantryResource<?, ? extends Reported> object, String what) {
        return new Handout(object.getKind(), object.name(), object.namespace(), what, Problem.stateOf(object));
    }
}
