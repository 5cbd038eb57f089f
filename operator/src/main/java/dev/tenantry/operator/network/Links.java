package dev.tenantry.operator.network;

import dev.tenantry.api.BasicStatus;
import dev.tenantry.api.NetworkLink;
import dev.tenantry.api.NetworkLinkSpec;
import dev.tenantry.common.Conditions;
import dev.tenantry.common.Failures;
import dev.tenantry.common.ObjectKey;
import dev.tenantry.common.Outcome;
import dev.tenantry.model.admission.Rules;
import dev.tenantry.model.network.LinkPlan;
import dev.tenantry.model.tenant.ResolvedTenant;
import dev.tenantry.operator.access.Pauses;
import dev.tenantry.operator.provisioning.Tenants;
import dev.tenantry.operator.wiring.Wiring;
import dev.tenantry.runtime.cache.Applier;
import dev.tenantry.runtime.cache.Cache;
import dev.tenantry.runtime.controller.Reconciler;
import dev.tenantry.runtime.controller.Report;
import io.fabric8.kubernetes.api.model.HasMetadata;
import io.fabric8.kubernetes.api.model.Namespace;
import io.fabric8.kubernetes.api.model.networking.v1.NetworkPolicy;
import io.fabric8.kubernetes.client.KubernetesClientException;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** Keeps each NetworkLink's NetworkPolicy. A link has no finalizer, so that deleting one needs no operator. */
final class Links implements Reconciler<NetworkLink, BasicStatus> {
    private final Tenants tenants;
    private final Cache<Namespace> namespaces;
    private final Cache<NetworkLink> links;
    private final Applier<NetworkPolicy> policies;
    private final Pauses pauses;

    private Links(Wiring wiring) {
        tenants = wiring.tenants();
        namespaces = wiring.caches().all(Namespace.class);
        links = wiring.caches().all(NetworkLink.class);
        policies = wiring.platform().applier(NetworkPolicy.class, NetworkPolicy::getSpec);
        pauses = new Pauses(wiring.caches());
    }

    static void declare(Wiring wiring) {
        var self = new Links(wiring);
        Cache<NetworkLink> links = self.links;
        Cache<NetworkPolicy> policies = self.policies.cache();
        var byCaller = links.index(
                "caller",
                link -> link.readableSpec().stream()
                        .flatMap(spec -> spec.from().stream())
                        .map(NetworkLinkSpec.From::tenant));
        Function<Namespace, Stream<NetworkLink>> inside =
                namespace -> links.inNamespace(Cache.keyOf(namespace)).stream();
        wiring.controller("linkreconciler", NetworkLink.class, self)
                .watches(policies, Links::linkKey)
                .watches(
                        self.namespaces,
                        namespace -> List.of(
                                Rules.placement(namespace.getMetadata().getLabels()),
                                Rules.isProvisioned(namespace),
                                Pauses.setUpFor(namespace)),
                        namespace -> inside.apply(namespace).map(Cache::keyOf))
                .watches(
                        self.tenants.all(),
                        tenant -> List.of(tenant.revision(), tenant.isMarkedForDeletion()),
                        tenant -> Stream.concat(
                                        byCaller.get(tenant.name()).stream(),
                                        self.tenants.namespacesOf(tenant.name()).stream()
                                                .flatMap(inside))
                                .map(Cache::keyOf));
        wiring.controllers()
                .forKeys("deleted-links", self::closeIfDeleted)
                .over(() -> policies.list().stream().flatMap(Links::linkKey))
                .watches(policies, Links::linkKey)
                .watches(links, HasMetadata::isMarkedForDeletion, link -> Stream.of(Cache.keyOf(link)));
    }

    @Override
    public Report<BasicStatus> reconcile(NetworkLink link, Conditions conditions) {
        LinkPlan plan = plan(link);
        try {
            plan.policy().ifPresentOrElse(policies::apply, () -> close(Cache.keyOf(link)));
        } catch (KubernetesClientException e) {
            // What it opened before may be more than it should now.
            if (e.getCode() == 422) {
                close(Cache.keyOf(link));
            }
            return Report.basic(Outcome.retrying("ApplyFailed", Failures.describe(e)), conditions);
        }
        return Report.basic(plan.outcome(), conditions);
    }

    private LinkPlan plan(NetworkLink link) {
        Optional<Namespace> namespace = namespaces.get(link.getMetadata().getNamespace());
        Optional<ResolvedTenant> tenant = namespace.flatMap(tenants::of).filter(found -> !found.isMarkedForDeletion());
        if (link.specProblem().isPresent()) {
            return LinkPlan.closed(
                    Outcome.terminal("InvalidSpec", link.specProblem().get()));
        }
        if (tenant.isEmpty()) {
            return LinkPlan.closed(Outcome.terminal("NotInTenant", "its namespace belongs to no tenant"));
        }
        return pauses.of(link)
                .map(LinkPlan::closed)
                .orElseGet(() -> tenant.filter(found -> found.specProblem().isEmpty())
                        .map(found -> found.place(namespace.orElseThrow()))
                        .filter(place -> !place.inUnknownEnvironment())
                        .map(place -> LinkPlan.of(link, place, tenants::get))
                        .orElseGet(() -> asItIs(link)));
    }

    /** While it is not known whether the namespace is sealed, a link gains nothing. It stays open only as long as it stays the same. */
    private LinkPlan asItIs(NetworkLink link) {
        boolean unchanged = link.isReportedOn();
        return new LinkPlan(
                List.of(),
                live(Cache.keyOf(link)).filter(policy -> unchanged),
                Outcome.waiting("TenantNotReady", "see the status of its Tenant"));
    }

    private Outcome closeIfDeleted(String key) {
        if (links.get(key).filter(link -> !link.isMarkedForDeletion()).isEmpty()) {
            close(key);
        }
        return Outcome.DONE;
    }

    private void close(String key) {
        live(key).ifPresent(policies::delete);
    }

    private Optional<NetworkPolicy> live(String key) {
        int slash = key.indexOf('/');
        return policies.cache().get(key.substring(0, slash), LinkPlan.policyOf(key.substring(slash + 1)));
    }

    private static Stream<String> linkKey(NetworkPolicy policy) {
        return LinkPlan.linkOf(policy)
                .map(link -> ObjectKey.keyOf(policy.getMetadata().getNamespace(), link))
                .stream();
    }
}
