package dev.tenantry.replication;

import dev.tenantry.api.ServiceAccountRef;
import dev.tenantry.kube.Cache;
import dev.tenantry.kube.Outcome;
import io.fabric8.kubernetes.api.model.ServiceAccount;
import java.util.Optional;

/** Whom a replication acts as. */
record Identity(ServiceAccountRef account, Origin origin) {

    enum Origin {
        /** The spec names it. */
        NAMED,
        /** The chart or an operator setting does. */
        DEFAULT,
        /** It stands for a tenant's owners. It is only a name in RoleBindings, so nobody can get a token for it. */
        OWNERS
    }

    Optional<Outcome> problem(Cache<ServiceAccount> accounts) {
        // The API server lets one impersonate an account that does not exist, with whatever is still bound to it.
        return origin == Origin.OWNERS
                        || accounts.get(account.namespace(), account.name())
                                .filter(found -> !found.isMarkedForDeletion())
                                .isPresent()
                ? Optional.empty()
                : Optional.of(Outcome.terminal(
                        "ServiceAccountNotFound",
                        "the ServiceAccount " + account.namespace() + "/" + account.name() + " does not exist"));
    }
}
