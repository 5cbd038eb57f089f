package dev.tenantry.operator.replication;

import static java.util.Objects.requireNonNullElse;

import dev.tenantry.api.GlobalTenantResource;
import dev.tenantry.api.GlobalTenantResourceSpec;
import dev.tenantry.api.Keys;
import dev.tenantry.api.ResourceBlock;
import dev.tenantry.api.ServiceAccountRef;
import dev.tenantry.model.replication.Identity;
import dev.tenantry.model.replication.Replication;
import dev.tenantry.model.replication.Target;
import dev.tenantry.model.replication.TemplateData;
import dev.tenantry.model.tenant.KeptBack;
import dev.tenantry.model.tenant.ResolvedTenant;
import dev.tenantry.operator.access.ReferenceGrants;
import dev.tenantry.operator.provisioning.NamespacePart;
import dev.tenantry.operator.wiring.Settings;
import dev.tenantry.operator.wiring.Wiring;
import dev.tenantry.runtime.cache.Caches;
import dev.tenantry.runtime.cache.Store;
import io.fabric8.kubernetes.api.model.Namespace;
import io.fabric8.kubernetes.api.model.rbac.RoleBinding;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Wires the feature together: which change makes which replication look at which targets. */
public final class ReplicationFeature implements NamespacePart {
    private final Targets targets;
    private final Replicator replicator;
    private final ReferenceGrants grants;
    private final Store.Index<GlobalTenantResource> globalByNamespace;

    private ReplicationFeature(Wiring wiring) {
        Caches caches = wiring.caches();
        grants = new ReferenceGrants(caches);
        targets = new Targets(caches, wiring.tenants());
        replicator = new Replicator(wiring, targets, grants);
        globalByNamespace =
                caches.all(GlobalTenantResource.class).index("namespace-named", ReplicationFeature::namespacesNamed);

        wiring.platform().crds().onChange(replicator::revisitAll);
        caches.all(Namespace.class).onTransition(this::namespaceChanged);
        wiring.tenants().all().onTransition(this::tenantChanged);
        caches.owned(RoleBinding.class)
                .onChange(binding -> Keys.tenantOf(binding)
                        .ifPresent(tenant -> replicator.revisit(
                                replication -> replication.identity().origin() == Identity.Origin.OWNERS
                                        && replication.mayServe(tenant),
                                replication -> Stream.of(
                                        Target.namespace(binding.getMetadata().getNamespace())))));
        grants.onChange((namespace, from) -> replicator.revisit(
                replication -> replication.home().equals(Optional.of(from.namespace())), targets::candidates));
    }

    public static void declare(Wiring wiring) {
        Settings settings = wiring.settings();
        var feature = new ReplicationFeature(wiring);
        var parts = new ReplicationReconciler.Parts(wiring, feature.replicator, feature.targets);
        new TenantResourceReconciler(parts, settings.tenantReplicationAccount);
        new GlobalTenantResourceReconciler(
                parts,
                requireNonNullElse(
                        settings.globalReplicationAccount,
                        wiring.platform().installation().replicator()));
        wiring.admission()
                .add(ReplicationAdmission.of(
                        wiring.cel(),
                        settings.tenantReplicationAccount,
                        wiring.tenants().all()));
        wiring.provisioning().addToNamespaces(feature);
        wiring.provisioning().addToTenants(new TenantSecrets(wiring, feature.replicator));
    }

    /** The platform's grants and replications belong to no tenant. */
    @Override
    public KeptBack keptBack() {
        return KeptBack.byTrust(namespace -> Stream.concat(
                grants.from(namespace).map(grant -> targets.tenantOf(grant.namespace())),
                globalByNamespace.get(namespace).stream().map(replication -> Optional.empty())));
    }

    private void namespaceChanged(@Nullable Namespace before, @Nullable Namespace after) {
        String name = requireNonNullElse(after, before).getMetadata().getName();
        List<Optional<String>> tenants = Stream.of(before, after)
                .map(each -> Optional.ofNullable(each).flatMap(Keys::tenantOf))
                .distinct()
                .toList();
        Predicate<Replication> serves = replication -> replication.scope() == GlobalTenantResourceSpec.Scope.Namespace
                && tenants.stream().flatMap(Optional::stream).anyMatch(replication::mayServe);
        replicator.revisit(serves, replication -> Stream.of(Target.namespace(name)));
        if (tenants.size() > 1) {

            // What a TenantResource may read without a grant has changed.
            replicator.revisit(serves.and(replication -> replication.home().isPresent()), targets::candidates);
        }
    }

    private void tenantChanged(@Nullable ResolvedTenant before, @Nullable ResolvedTenant after) {
        ResolvedTenant tenant = requireNonNullElse(after, before);

        boolean selection = before == null
                || after == null
                || !before.revision().equals(after.revision())
                || !before.metadata().getLabels().equals(after.metadata().getLabels());
        replicator.revisit(
                replication -> replication.mayServe(tenant.name())
                        && (selection || (replicator.usesTemplates(replication) && looksDifferent(before, after))),
                replication -> targets.of(replication, tenant.name()));
    }

    private static boolean looksDifferent(@Nullable ResolvedTenant before, @Nullable ResolvedTenant after) {
        return before == null || after == null || !TemplateData.view(before).equals(TemplateData.view(after));
    }

    private static Stream<String> namespacesNamed(GlobalTenantResource resource) {
        return resource.readableSpec().stream()
                .flatMap(spec -> Stream.concat(
                        Stream.ofNullable(spec.serviceAccount()).map(ServiceAccountRef::namespace),
                        spec.resources().stream()
                                .<ResourceBlock.Reference>flatMap(block -> Stream.concat(
                                        block.namespacedItems().stream(), block.contextSources().stream()))
                                .flatMap(reference -> Stream.ofNullable(reference.namespace()))));
    }
}
