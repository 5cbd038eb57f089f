package dev.tenantry.operator.departments;

import dev.tenantry.api.SubTenantStatus;
import dev.tenantry.api.Tenant;
import dev.tenantry.common.Review;
import dev.tenantry.common.Verdict;
import dev.tenantry.common.Webhook;
import dev.tenantry.model.tenant.Department;
import dev.tenantry.model.tenant.ResolvedTenant;
import dev.tenantry.operator.provisioning.Tenants;
import io.fabric8.kubernetes.client.KubernetesClient;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.stream.Stream;

/** Tells at once what a Tenant's status would say of its class and its department. They may come later, so it mostly warns. */
record FleetCheck(
        KubernetesClient client,
        Tenants tenants,
        BiFunction<Department, List<ResolvedTenant>, List<SubTenantStatus>> decide)
        implements Webhook.Handler {
    private static final int NAMED = 5;

    @Override
    public Verdict judge(Review review) {
        if (review.operation().equals("DELETE")) {
            String name = review.oldObject().at("/metadata/name").asText();
            // The cache may still have one that was deleted a moment ago.
            return inTheWay(tenants.subTenantsOf(name).stream()
                            .filter(any ->
                                    tenants.get(name).flatMap(Department::of).isPresent())
                            .flatMap(team -> Stream.ofNullable(
                                    client.resource(team.stored()).get()))
                            .filter(team -> ResolvedTenant.parentOf(team).equals(Optional.of(name))))
                    .map(Verdict::refuse)
                    .orElse(Verdict.ALLOWED);
        }
        ResolvedTenant asked = tenants.resolveAfresh(review.objectAs(Tenant.class));
        if (asked.state().isReady()) {
            return Verdict.warn(asked.parent().flatMap(parent -> ofParent(asked, parent)).stream()
                    .toList());
        }
        // A team without a spec would stop following its class and the policies, which is not its lead's to decide.
        boolean stops = asked.specProblem().isPresent()
                && asked.parent().isPresent()
                && tenants.get(asked.name())
                        .filter(now ->
                                now.specProblem().isEmpty() && !now.className().equals(asked.className()))
                        .isPresent();
        return stops
                ? Verdict.refuse(asked.state().message())
                : Verdict.warn(List.of(asked.state().message()));
    }

    static Optional<String> inTheWay(Stream<Tenant> teams) {
        List<String> some = teams.filter(team -> !team.isMarkedForDeletion())
                .limit(NAMED)
                .map(Tenant::name)
                .toList();
        return some.isEmpty()
                ? Optional.empty()
                : Optional.of("the department has sub-tenants, such as " + String.join(", ", some)
                        + "; delete them or take their spec.parent away first");
    }

    private Optional<String> ofParent(ResolvedTenant asked, String name) {
        Optional<ResolvedTenant> parent = Optional.ofNullable(
                        client.resources(Tenant.class).withName(name).get())
                .map(tenants::resolveAfresh);
        List<ResolvedTenant> teams = Stream.concat(
                        tenants.subTenantsOf(name).stream()
                                .filter(team -> !team.name().equals(asked.name())),
                        Stream.of(asked))
                .toList();
        return parent.flatMap(Department::of)
                .map(department -> decide.apply(department, teams).stream()
                        .filter(decision -> decision.name().equals(asked.name()))
                        .findFirst()
                        .map(SubTenantStatus::message))
                .orElseGet(() -> Optional.of(Department.notFound(name, parent).message()));
    }
}
