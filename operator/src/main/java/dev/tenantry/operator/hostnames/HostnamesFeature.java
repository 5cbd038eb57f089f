package dev.tenantry.operator.hostnames;

import dev.tenantry.api.Condition;
import dev.tenantry.api.Keys;
import dev.tenantry.api.TenantStatus;
import dev.tenantry.common.Few;
import dev.tenantry.common.Outcome;
import dev.tenantry.common.Review;
import dev.tenantry.common.Verdict;
import dev.tenantry.common.Webhook;
import dev.tenantry.model.admission.Cel;
import dev.tenantry.model.hostnames.HostnameRule;
import dev.tenantry.model.hostnames.Promises;
import dev.tenantry.model.policy.Hostnames;
import dev.tenantry.model.tenant.ResolvedTenant;
import dev.tenantry.operator.provisioning.Observations;
import dev.tenantry.operator.provisioning.TenantPart;
import dev.tenantry.operator.wiring.Wiring;
import dev.tenantry.runtime.cache.Cache;
import dev.tenantry.runtime.cache.Store;
import dev.tenantry.runtime.controller.Controller;
import io.fabric8.kubernetes.api.model.Namespace;
import io.fabric8.kubernetes.api.model.ObjectMeta;
import io.fabric8.kubernetes.api.model.admissionregistration.v1.MutatingWebhook;
import io.fabric8.kubernetes.api.model.admissionregistration.v1.RuleWithOperations;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedSet;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** {@code unique: true}: judges new hostnames, and reports those that tenants share all the same. */
public final class HostnamesFeature implements TenantPart {
    private static final String JOB = "shared-hostnames";
    private static final Duration GATHER = Duration.ofMillis(500);

    /** How soon a kind that is installed later is noticed, if no request brings it up. */
    private static final Duration RECHECK = Duration.ofMinutes(1);

    private final Wiring wiring;
    private final Controller controller;
    private final NamesInUse inUse;
    private final HostnameClaims claims;
    private final Store.Index<Namespace> governed;

    /** By tenant. Unknown until the first look. */
    private volatile @Nullable Map<String, SortedSet<String>> shared;

    private HostnamesFeature(Wiring wiring) {
        this.wiring = wiring;
        controller = wiring.controllers().forJob(JOB, this::survey).onEveryReplica();
        inUse = new NamesInUse(wiring.platform(), () -> controller.wakeAfter(JOB, GATHER));
        claims = new HostnameClaims(wiring.platform(), inUse);
        Cache<Namespace> namespaces = wiring.caches().all(Namespace.class);
        governed = namespaces.index(
                JOB,
                namespace -> namespace.getMetadata().getLabels().containsKey(Hostnames.UNIQUE)
                        ? Stream.of(JOB)
                        : Stream.empty());
        namespaces.onChange(
                namespace -> Stream.of(Hostnames.UNIQUE, Keys.TENANT, Keys.SHARED_SERVICE)
                        .map(namespace.getMetadata().getLabels()::get)
                        .toList(),
                namespace -> controller.wakeAfter(JOB, GATHER));
    }

    public static void declare(Wiring wiring) {
        var feature = new HostnamesFeature(wiring);
        wiring.provisioning().addToTenants(feature);
        // A platform admin's request is judged too, but must not depend on the operator.
        wiring.admit(
                List.of(),
                feature.webhook("hostnames", Hostnames.REFUSES, "!$isAdmin", "Fail"),
                feature.webhook("admins-hostnames", Hostnames.REFUSES, "$isAdmin", "Ignore"),
                feature.webhook("warn-hostnames", Hostnames.WARNS, "true", "Ignore"));
    }

    /** Only a tenant that shares a name has the condition. */
    @Override
    public void observe(ResolvedTenant tenant, Observations status) {
        Map<String, SortedSet<String>> known = shared;
        if (known == null) {
            Condition.find(status.conditions().previous(), TenantStatus.HOSTNAMES_UNIQUE)
                    .ifPresent(status::add);
        } else if (known.containsKey(tenant.name())) {
            status.add(status.conditions()
                    .condition(
                            TenantStatus.HOSTNAMES_UNIQUE,
                            false,
                            "HostnamesShared",
                            "also in use outside this tenant, which goes on until one side gives them up: "
                                    + Few.of(known.get(tenant.name()))));
        }
    }

    private Webhook webhook(String name, String label, String caller, String failurePolicy) {
        Cel cel = wiring.cel();
        MutatingWebhook spec = cel.with("name", name)
                .with("label", label)
                .with("failurePolicy", failurePolicy)
                .with("caller", cel.expand(caller))
                .load(HostnamesFeature.class, "hostnames-webhook.yaml", MutatingWebhook.class);
        spec.setRules(Hostnames.KINDS.stream()
                .map(kind -> new RuleWithOperations(
                        List.of(kind.group()),
                        List.of("*"),
                        List.of("CREATE", "UPDATE"),
                        List.of(kind.plural()),
                        "Namespaced"))
                .toList());
        boolean refuses = label.equals(Hostnames.REFUSES);
        return new Webhook(
                Webhook.Phase.VALIDATING,
                spec,
                review -> judge(review, refuses)
                        .thenApply(refusal -> refusal.map(
                                        why -> refuses ? Verdict.refuse(why) : Verdict.warn(List.of(why)))
                                .orElse(Verdict.ALLOWED)));
    }

    private CompletableFuture<Optional<String>> judge(Review review, boolean refuses) {
        var kind =
                new Hostnames.Kind(review.resource().group(), review.resource().resource());
        Set<String> names = kind.namesIn(review.object());
        int count = names.size();
        names.removeAll(kind.namesIn(review.oldObject()));
        if (names.isEmpty()) {
            return CompletableFuture.completedFuture(Optional.empty());
        }
        if (count > Hostnames.MOST) {
            return CompletableFuture.completedFuture(Optional.of("an object has at most " + Hostnames.MOST
                    + " hostnames where they are unique, and this has " + count));
        }
        ObjectMeta metadata = review.metadata();
        return claims.claim(
                metadata.getUid(),
                new Promises.Promise(
                        kind,
                        metadata.getNamespace(),
                        metadata.getGeneration(),
                        List.copyOf(names),
                        wiring.platform().clock().instant().getEpochSecond()),
                review.dryRun() || !refuses);
    }

    private Outcome survey() {
        Map<String, SortedSet<String>> now = Map.of();
        if (!governed.get(JOB).isEmpty()) {
            inUse.follow();
            now = inUse.ask(HostnameRule::shared);
            controller.wakeAfter(JOB, RECHECK);
        }
        Map<String, SortedSet<String>> before = shared;
        shared = now;
        Stream.concat(before == null ? reportedAsSharing() : before.keySet().stream(), now.keySet().stream())
                .forEach(wiring.provisioning()::reportOn);
        return Outcome.DONE;
    }

    /** At a start, only the Tenants' status tells who shared a name before. */
    private Stream<String> reportedAsSharing() {
        return wiring.tenants().all().list().stream()
                .filter(tenant -> tenant.reported()
                        .flatMap(status -> Condition.find(status.conditions(), TenantStatus.HOSTNAMES_UNIQUE))
                        .isPresent())
                .map(ResolvedTenant::name);
    }
}
