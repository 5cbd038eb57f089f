package dev.tenantry.operator.selfservice;

import static java.util.Comparator.comparing;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.toSet;

import dev.tenantry.api.Keys;
import dev.tenantry.api.TenantNamespace;
import dev.tenantry.common.PatchOp;
import dev.tenantry.common.Review;
import dev.tenantry.common.Verdict;
import dev.tenantry.model.tenant.KeptBack;
import dev.tenantry.model.tenant.ResolvedTenant;
import dev.tenantry.model.tenant.SelfServiceRules;
import dev.tenantry.model.tenant.Subjects;
import dev.tenantry.operator.provisioning.Tenants;
import dev.tenantry.runtime.Platform;
import dev.tenantry.runtime.cache.Cache;
import dev.tenantry.runtime.cache.Store;
import io.fabric8.kubernetes.api.model.Namespace;
import io.fabric8.kubernetes.api.model.ObjectMeta;
import java.time.Clock;
import java.util.List;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * Answers an owner's request for a namespace, in two calls. Counting comes in the second, after the policies, so that
 * a request which they refuse holds no place.
 */
public final class SelfServiceHandler {

    private final Cache<Namespace> namespaces;
    private final SelfServiceRules rules;
    private final NamespaceLedger ledger;
    private final Clock clock;
    private final Store.Index<ResolvedTenant> byOwner;

    public SelfServiceHandler(Platform platform, Tenants tenants, KeptBack keptBack, NamespaceLedger ledger) {
        byOwner = tenants.index(
                "owner",
                spec -> Stream.concat(spec.owners().stream(), spec.selfServers())
                        .map(Subjects::of)
                        .map(Subjects::identity));
        this.namespaces = platform.caches().all(Namespace.class);
        this.rules = new SelfServiceRules(keptBack);
        this.ledger = ledger;
        this.clock = platform.clock();
    }

    CompletableFuture<Verdict> label(Review review) {
        ObjectMeta metadata = review.metadata();
        return withPlacement(review, metadata, placed -> {
            TenantNamespace namespace = placed.namespace();
            var labels = new TreeMap<>(metadata.getLabels());
            labels.put(Keys.TENANT, namespace.tenant().name());
            if (namespace.environment() != null) {
                labels.put(Keys.ENVIRONMENT, namespace.environment());
            }
            var annotations = new TreeMap<>(metadata.getAnnotations());
            annotations.putAll(placed.annotations());
            return CompletableFuture.completedFuture(Verdict.change(List.of(
                    PatchOp.set("/metadata/labels", labels), PatchOp.set("/metadata/annotations", annotations))));
        });
    }

    /** Places the namespace again: only now is a generated name known, and no other webhook can change it. */
    CompletableFuture<Verdict> count(Review review) {
        ObjectMeta metadata = review.metadata();
        return withPlacement(review, metadata, placed -> {
            TenantNamespace namespace = placed.namespace();
            if (namespaces.get(namespace.name()).isPresent()) {
                return alreadyExists(namespace.name());
            }
            Integer limit = namespace.spec().selfServiceTerms().orElseThrow().maxNamespaces();
            if (limit == null) {
                return CompletableFuture.completedFuture(Verdict.ALLOWED);
            }
            return ledger.reserve(namespace, metadata.getUid(), limit, review.dryRun())
                    .thenApply(
                            reserved -> reserved
                                    ? Verdict.ALLOWED
                                    : Verdict.refuse(
                                            "tenant \"" + namespace.tenant().name() + "\" has reached its limit of "
                                                    + limit
                                                    + " namespaces; delete one, or ask a platform admin to raise selfService.maxNamespaces"));
        });
    }

    private CompletableFuture<Verdict> withPlacement(
            Review review, ObjectMeta metadata, Function<SelfServiceRules.Placed, CompletableFuture<Verdict>> then) {
        // A name that is yet to be generated is longer than its stem, which may well be kept back.
        String name = requireNonNullElse(metadata.getName(), requireNonNullElse(metadata.getGenerateName(), "") + "?");
        List<ResolvedTenant> owned = Subjects.identities(review.userInfo())
                .flatMap(identity -> byOwner.get(identity).stream())
                .distinct()
                .sorted(comparing(ResolvedTenant::name))
                .toList();
        Optional<String> holder = namespaces.get(name).flatMap(Keys::tenantOf);
        if (owned.stream().anyMatch(tenant -> holder.equals(Optional.of(tenant.name())))) {
            return alreadyExists(name);
        }
        boolean anyLabels = review.dryRun()
                && review.options().path("fieldManager").asText().equals(SelfServiceRules.ANY_LABELS);
        var asker = new SelfServiceRules.Asker(
                Subjects.identities(review.userInfo()).collect(toSet()), owned);
        try {
            return then.apply(
                    anyLabels
                            ? rules.placeAnywhere(asker, name, clock.instant())
                            : rules.place(asker, name, metadata, clock.instant()));
        } catch (SelfServiceRules.Refused refused) {
            return CompletableFuture.completedFuture(Verdict.refuse(refused.reason()));
        }
    }

    private static CompletableFuture<Verdict> alreadyExists(String name) {
        return CompletableFuture.completedFuture(Verdict.alreadyExists("namespaces \"" + name + "\" already exists"));
    }
}
