package dev.tenantry.operator.provisioning;

import static java.util.Objects.requireNonNullElse;
import static java.util.function.Predicate.not;
import static java.util.stream.Collectors.toMap;

import dev.tenantry.api.Keys;
import dev.tenantry.common.Outcome;
import dev.tenantry.common.Owned;
import dev.tenantry.common.PatchOp;
import dev.tenantry.model.admission.Metadata;
import dev.tenantry.model.admission.Rules;
import dev.tenantry.model.namespace.NamespaceMarks;
import dev.tenantry.model.namespace.NamespacePlan;
import dev.tenantry.model.network.LinkPlan;
import dev.tenantry.model.quota.QuotaPlanner;
import dev.tenantry.model.tenant.AccessPlanner;
import dev.tenantry.model.tenant.ResolvedTenant;
import dev.tenantry.runtime.Platform;
import dev.tenantry.runtime.cache.Applier;
import dev.tenantry.runtime.cache.Cache;
import dev.tenantry.runtime.cache.OwnWrites;
import dev.tenantry.runtime.client.Steps;
import io.fabric8.kubernetes.api.model.HasMetadata;
import io.fabric8.kubernetes.api.model.LimitRange;
import io.fabric8.kubernetes.api.model.Namespace;
import io.fabric8.kubernetes.api.model.ObjectMeta;
import io.fabric8.kubernetes.api.model.ResourceQuota;
import io.fabric8.kubernetes.api.model.ServiceAccount;
import io.fabric8.kubernetes.api.model.networking.v1.NetworkPolicy;
import io.fabric8.kubernetes.api.model.rbac.RoleBinding;
import io.fabric8.kubernetes.api.model.rbac.RoleBindingBuilder;
import io.fabric8.kubernetes.api.model.rbac.Subject;
import io.fabric8.kubernetes.client.KubernetesClient;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Brings a namespace to its plan. Access is taken first and granted last. */
final class NamespaceWriter {
    private static final Outcome AWAITING_QUOTA =
            Outcome.waiting(TenantReport.PROVISIONING, "its quota is not counted yet");

    private final KubernetesClient client;
    private final Supplier<Outcome> guards;
    private final List<NamespacePart> parts;
    private final Cache<Namespace> namespaces;
    private final Applier<ResourceQuota> quotas;
    private final Applier<LimitRange> limitRanges;
    private final Applier<NetworkPolicy> networkPolicies;
    private final Applier<ServiceAccount> serviceAccounts;
    private final Applier<RoleBinding> bindings;

    private final OwnWrites<Namespace> marked;
    private final OwnWrites<RoleBinding> granted;

    NamespaceWriter(Platform platform, Supplier<Outcome> guards, List<NamespacePart> parts) {
        this.client = platform.client();
        this.guards = guards;
        this.parts = parts;
        namespaces = platform.caches().all(Namespace.class);
        quotas = platform.applier(ResourceQuota.class, ResourceQuota::getSpec);
        limitRanges = platform.applier(LimitRange.class, LimitRange::getSpec);
        networkPolicies = platform.applier(NetworkPolicy.class, NetworkPolicy::getSpec);
        serviceAccounts = new Applier<>(platform.caches().all(ServiceAccount.class), account -> List.of());
        bindings = platform.applier(RoleBinding.class, RoleBinding::getSubjects);
        marked = new OwnWrites<>(namespaces);
        granted = new OwnWrites<>(bindings.cache());
    }

    /** Calls back with the namespace of each change that can matter to a plan. */
    void onDrift(Consumer<String> listener) {
        Consumer<HasMetadata> touched =
                object -> listener.accept(object.getMetadata().getNamespace());
        marked.onNews((before, after) -> listener.accept(Cache.keyOf(requireNonNullElse(after, before))));
        granted.onNews((before, after) -> touched.accept(requireNonNullElse(after, before)));
        Stream.of(limitRanges, networkPolicies).forEach(kind -> kind.cache().onChange(touched::accept));
        quotas.cache().onTransition((before, after) -> {
            if (before == null || after == null || !QuotaPlanner.onlyUseChanged(before, after)) {
                touched.accept(requireNonNullElse(after, before));
            }
        });
        serviceAccounts.cache().onTransition((before, after) -> {
            HasMetadata account = requireNonNullElse(before, after);
            if (before != null || Owned.isMarked(account)) {
                touched.accept(account);
            }
        });
    }

    Namespace create(String name, NamespacePlan plan) {
        Metadata marks = NamespaceMarks.closed(plan.metadata());
        var namespace = new Namespace();
        namespace.setMetadata(new ObjectMeta());
        namespace.getMetadata().setName(name);
        namespace.getMetadata().setLabels(marks.labels());
        namespace.getMetadata().setAnnotations(marks.annotations());
        return namespaces.create(namespace);
    }

    /** {@code partsInPlace} tells whether what features add is there, such as a slice of the tenant's budget. {@code confirmed} is asked before access is given. */
    Outcome provision(Namespace namespace, NamespacePlan plan, boolean partsInPlace, BooleanSupplier confirmed) {
        String name = namespace.getMetadata().getName();
        revoke(name, plan.bindings());

        boolean open = Rules.isProvisioned(namespace);
        new Steps()
                .attempt(() -> {
                    if (open) {
                        update(namespace, plan.metadata());
                    } else if (isCordoned(plan.metadata())) {
                        cordon(namespace, true);
                    }
                })
                .attempt(() -> restrict(name, plan))
                .throwFirstFailure();
        if (!partsInPlace
                || !plan.quotas().orElse(List.of()).stream()
                        .allMatch(quota -> quotas.live(quota)
                                .filter(QuotaPlanner::isEnforced)
                                .isPresent())) {
            return AWAITING_QUOTA;
        }
        Outcome guarded = guards.get();
        if (!guarded.isReady() && !(open && plan.bindings().stream().allMatch(bindings::isCurrent))) {
            return guarded;
        }
        if (!open) {
            parts.forEach(part -> part.beforeHandover(namespace));
            mark(namespace, NamespaceMarks.open(namespace, plan.metadata()));
        }
        provideServiceAccounts(name, plan.serviceAccounts());
        List<RoleBinding> due =
                plan.bindings().stream().filter(not(bindings::isCurrent)).toList();
        if (!due.isEmpty() && !confirmed.getAsBoolean()) {
            return Tenants.UNCONFIRMED;
        }
        due.forEach(binding -> granted.expect(bindings.apply(binding)));
        return Outcome.DONE;
    }

    /** For a namespace that is given nothing new. It follows the cordon, and with {@code rules} all the others too. */
    void restrictOnly(Namespace namespace, NamespacePlan plan, boolean rules) {
        revoke(namespace.getMetadata().getName(), plan.bindings());
        if (rules && Rules.isProvisioned(namespace)) {
            update(namespace, plan.metadata());
        } else {
            cordon(namespace, isCordoned(plan.metadata()));
        }
    }

    void release(Namespace namespace) {
        String name = namespace.getMetadata().getName();
        revoke(name, List.of());
        provideServiceAccounts(name, List.of());
        restrict(name, NamespacePlan.NOTHING);
        parts.forEach(part -> part.beforeHandover(namespace));
        mark(namespace, NamespaceMarks.others(namespace));
    }

    /** Takes away all access that is not in {@code planned}, and grants none. */
    void revoke(String namespace, List<RoleBinding> planned) {
        Map<String, List<Subject>> allowed =
                planned.stream().collect(toMap(binding -> binding.getMetadata().getName(), RoleBinding::getSubjects));
        for (RoleBinding live : bindings.ownedIn(namespace)) {
            List<Subject> kept = live.getSubjects().stream()
                    .filter(allowed.getOrDefault(live.getMetadata().getName(), List.of())::contains)
                    .toList();
            if (kept.isEmpty() || live.isMarkedForDeletion()) {
                bindings.delete(live);
            } else if (!kept.equals(live.getSubjects())) {
                bindings.cache().merge(live, Map.of("subjects", kept));
            }
        }
    }

    void revokeOverdue(String namespace, ResolvedTenant tenant) {
        revoke(
                namespace,
                bindings.ownedIn(namespace).stream()
                        .map(live -> new RoleBindingBuilder(live)
                                .withSubjects(live.getSubjects().stream()
                                        .filter(subject -> !AccessPlanner.isOverdue(
                                                tenant,
                                                subject,
                                                live.getRoleRef().getName()))
                                        .toList())
                                .build())
                        .toList());
    }

    /** Takes away the access that any other tenant was given here. */
    void revokeAllBut(String namespace, String tenant) {
        revoke(
                namespace,
                bindings.ownedIn(namespace).stream()
                        .filter(binding -> Keys.tenantOf(binding).equals(Optional.of(tenant)))
                        .toList());
    }

    Namespace cordon(Namespace namespace, boolean cordoned) {
        return mark(namespace, NamespaceMarks.cordoned(namespace, cordoned));
    }

    /** Fails if the namespace has changed meanwhile, as it may no longer be the tenant's. */
    void delete(Namespace namespace) {
        client.resource(namespace)
                .lockResourceVersion(namespace.getMetadata().getResourceVersion())
                .delete();
    }

    /** The cordon is a write of its own, so that a label which the API server rejects cannot hold it back. */
    private void update(Namespace namespace, Metadata planned) {
        Namespace current = isCordoned(planned) ? cordon(namespace, true) : namespace;
        mark(current, NamespaceMarks.open(current, planned));
    }

    private static boolean isCordoned(Metadata planned) {
        return planned.labels().containsKey(Rules.CORDONED);
    }

    private void restrict(String namespace, NamespacePlan plan) {
        new Steps()
                .attempt(() -> plan.quotas().ifPresent(fixed -> quotas.applyExactly(namespace, fixed)))
                .attempt(() -> {
                    plan.networkPolicies().forEach(networkPolicies::apply);
                    networkPolicies.prune(
                            networkPolicies.ownedIn(namespace).stream()
                                    .filter(policy -> LinkPlan.linkOf(policy).isEmpty())
                                    .toList(),
                            plan.networkPolicies());
                })
                .attempt(() -> limitRanges.applyExactly(namespace, plan.limitRanges()))
                .throwFirstFailure();
    }

    /** An account that someone else made is bound like any other, but stays theirs. */
    private void provideServiceAccounts(String namespace, List<ServiceAccount> planned) {
        serviceAccounts.applyExactly(
                namespace,
                planned.stream()
                        .filter(account -> serviceAccounts
                                .live(account)
                                .map(Owned::isMarked)
                                .orElse(true))
                        .toList());
    }

    private Namespace mark(Namespace namespace, Metadata wanted) {
        List<PatchOp> patch = NamespaceMarks.patch(namespace, wanted);
        if (patch.isEmpty()) {
            return namespace;
        }
        Namespace written = namespaces.patchAsWritten(namespace, "", patch);
        if (!written.isMarkedForDeletion()
                && NamespaceMarks.patch(written, wanted).isEmpty()) {
            marked.expect(written);
        }
        return written;
    }
}
