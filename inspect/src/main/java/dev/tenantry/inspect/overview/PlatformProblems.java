package dev.tenantry.inspect.overview;

import static java.util.stream.Collectors.toSet;

import dev.tenantry.api.GlobalTenantResource;
import dev.tenantry.api.Guardrails;
import dev.tenantry.api.Keys;
import dev.tenantry.api.NetworkLink;
import dev.tenantry.api.OptionType;
import dev.tenantry.api.OwnKinds;
import dev.tenantry.api.Registry;
import dev.tenantry.api.RegistryBinding;
import dev.tenantry.api.RegistryTarget;
import dev.tenantry.api.TenantClass;
import dev.tenantry.api.TenantPolicy;
import dev.tenantry.api.TenantResource;
import dev.tenantry.api.Waiver;
import dev.tenantry.common.Owned;
import dev.tenantry.inspect.lint.Lint;
import dev.tenantry.model.tenant.ResolvedTenant;
import dev.tenantry.runtime.cache.Crds;
import io.fabric8.kubernetes.api.model.APIResource;
import io.fabric8.kubernetes.api.model.HasMetadata;
import io.fabric8.kubernetes.client.KubernetesClient;
import java.time.Instant;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/** What is wrong outside any one tenant, as far as the caller may read it. */
public final class PlatformProblems {

    private PlatformProblems() {}

    /** Those that bear on every tenant. */
    public static List<Problem> shared(KubernetesClient client, Instant now) {
        return Stream.of(
                        OperatorHealth.check(client, Lint.USUAL_NAMESPACE, now).stream(),
                        missingCrds(client),
                        standIns(client),
                        all(client, Guardrails.class).flatMap(each -> Problem.unready(each).stream()))
                .flatMap(Function.identity())
                .toList();
    }

    /** Those that a few short lists show. */
    public static List<Problem> atAGlance(KubernetesClient client) {
        return Stream.concat(
                        missingCrds(client),
                        Stream.of(Guardrails.class, TenantClass.class, OptionType.class)
                                .flatMap(kind -> all(client, kind))
                                .flatMap(object -> Problem.unready(object).stream()))
                .toList();
    }

    /** Those of objects that no tenant's report would show. {@code tenants} are all that exist. */
    public static List<Problem> unattached(KubernetesClient client, List<ResolvedTenant> tenants) {
        Set<String> names = tenants.stream().map(ResolvedTenant::name).collect(toSet());
        Set<String> inTenants = tenants.stream()
                .flatMap(tenant -> Place.namesIn(tenant).stream())
                .collect(toSet());
        return Stream.of(
                        all(client, TenantPolicy.class)
                                .filter(policy -> policy.readableSpec()
                                        .flatMap(spec -> spec.scope().tenantName())
                                        .map(name -> !names.contains(name))
                                        .orElseGet(() -> tenants.stream()
                                                .noneMatch(tenant -> PolicyUse.concerns(policy, tenant))))
                                .flatMap(policy -> Problem.unready(policy).stream()),
                        LeftBehind.of(client, names),
                        all(client, TenantClass.class).flatMap(shared -> Problem.unready(shared).stream()),
                        all(client, Waiver.class).flatMap(waiver -> Problem.unready(waiver).stream()),
                        all(client, OptionType.class).flatMap(type -> Problem.unready(type).stream()),
                        all(client, GlobalTenantResource.class)
                                .filter(replication -> tenants.stream()
                                        .allMatch(tenant -> ReplicationUse.of(replication, tenant)
                                                .isEmpty()))
                                .flatMap(replication -> ReplicationUse.problemOf(replication).stream()),
                        Stream.of(
                                        TenantResource.class,
                                        Registry.class,
                                        RegistryBinding.class,
                                        RegistryTarget.class,
                                        NetworkLink.class)
                                .flatMap(kind -> all(client, kind))
                                .filter(object -> !inTenants.contains(object.namespace()))
                                .flatMap(object -> Problem.unready(object).stream()))
                .flatMap(Function.identity())
                .toList();
    }

    private static Stream<Problem> missingCrds(KubernetesClient client) {
        Set<String> served = Stream.ofNullable(client.getApiResources(Keys.GROUP + "/" + Keys.VERSION))
                .flatMap(list -> list.getResources().stream())
                .map(APIResource::getName)
                .collect(toSet());
        return OwnKinds.ALL.stream()
                .filter(kind -> !served.contains(HasMetadata.getPlural(kind)))
                .map(kind -> Problem.error(
                        "crd/" + HasMetadata.getFullResourceName(kind),
                        Crds.LOST,
                        "it is missing, so what was made from its objects stays and is not updated"));
    }

    private static Stream<Problem> standIns(KubernetesClient client) {
        return Reads.ifAllowed(() -> client.configMaps()
                        .inAnyNamespace()
                        .withLabel(Keys.STANDS_IN)
                        .withLabel(Keys.MANAGED_BY, Owned.BY_OPERATOR)
                        .list()
                        .getItems())
                .orElse(List.of())
                .stream()
                .map(copy -> Problem.error(
                        copy.getMetadata().getAnnotations().getOrDefault(Keys.STANDBY_OF, ""),
                        Crds.LOST,
                        "it went with its CRD, and its last spec stays in force from " + Problem.nameOf(copy)));
    }

    private static <T extends HasMetadata> Stream<T> all(KubernetesClient client, Class<T> kind) {
        return Reads.ifAllowed(
                () -> client.resources(kind).inAnyNamespace().list().getItems())
                .orElse(List.of())
                .stream();
    }
}
