package dev.tenantry.tenant;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.tenantry.admission.Review;
import dev.tenantry.admission.Verdict;
import dev.tenantry.api.Keys;
import dev.tenantry.api.Tenant;
import dev.tenantry.api.TenantNamespace;
import dev.tenantry.kube.Cache;
import dev.tenantry.kube.Patches;
import dev.tenantry.kube.Platform;
import io.fabric8.kubernetes.api.model.Namespace;
import io.fabric8.kubernetes.api.model.ObjectMeta;
import java.util.List;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;

/**
 * Answers an owner's request for a namespace, in two calls. Counting comes in the second, after the policies, so that
 * a request which they refuse holds no place.
 */
public final class SelfServiceHandler {
    private final Tenants tenants;
    private final Cache<Namespace> namespaces;
    private final SelfServiceRules rules;
    private final NamespaceLedger ledger;

    public SelfServiceHandler(Platform platform, Tenants tenants, KeptBack keptBack, NamespaceLedger ledger) {
        this.tenants = tenants;
        this.namespaces = platform.caches().all(Namespace.class);
        this.rules = new SelfServiceRules(keptBack);
        this.ledger = ledger;
    }

    Verdict label(Review review) {
        ObjectMeta metadata = review.metadata();
        return withPlacement(review, metadata, namespace -> {
            var labels = new TreeMap<>(metadata.getLabels());
            labels.put(Keys.TENANT, namespace.tenant().name());
            if (namespace.environment() != null) {
                labels.put(Keys.ENVIRONMENT, namespace.environment());
            }
            return Verdict.change(List.of(Patches.Op.set("/metadata/labels", labels)));
        });
    }

    /** Places the namespace again: only now is a generated name known, and no other webhook can change it. */
    Verdict count(Review review) {
        ObjectMeta metadata = review.metadata();
        return withPlacement(review, metadata, namespace -> {
            if (namespaces.get(namespace.name()).isPresent()) {
                return alreadyExists(namespace.name());
            }
            Integer limit = requireNonNull(namespace.spec().selfService()).maxNamespaces();
            if (limit == null || ledger.reserve(namespace, metadata.getUid(), limit, review.dryRun())) {
                return Verdict.ALLOWED;
            }
            return Verdict.refuse("tenant \"" + namespace.tenant().name() + "\" has reached its limit of " + limit
                    + " namespaces; delete one, or ask a platform admin to raise selfService.maxNamespaces");
        });
    }

    private Verdict withPlacement(Review review, ObjectMeta metadata, Function<TenantNamespace, Verdict> then) {
        // A name that is yet to be generated is longer than its stem, which may well be kept back.
        String name = requireNonNullElse(metadata.getName(), requireNonNullElse(metadata.getGenerateName(), "") + "?");
        List<Tenant> owned = tenants.ownedBy(review.userInfo().identities());
        Optional<String> holder = namespaces.get(name).flatMap(Keys::tenantOf);
        if (owned.stream().anyMatch(tenant -> holder.equals(Optional.of(tenant.name())))) {
            return alreadyExists(name);
        }
        try {
            return then.apply(rules.place(owned, name, metadata));
        } catch (SelfServiceRules.Refused refused) {
            return Verdict.refuse(refused.reason());
        }
    }

    private static Verdict alreadyExists(String name) {
        return Verdict.alreadyExists("namespaces \"" + name + "\" already exists");
    }
}
