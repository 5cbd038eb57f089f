package dev.tenantry.gateway.access;

import dev.tenantry.common.Caller;
import dev.tenantry.gateway.http.Call;
import dev.tenantry.gateway.http.GatewayLimits;
import dev.tenantry.gateway.http.Recent;
import dev.tenantry.gateway.http.StatusException;
import dev.tenantry.model.tenant.Subjects;
import io.vertx.core.Future;

/** Finds out who a call comes from, and where they may have rights. */
public final class Callers {
    private final Directory directory;
    private final Recent<Caller> known = new Recent<>(2000);

    public Callers(Directory directory) {
        this.directory = directory;
    }

    /** Tokens are easy to come by, and so are ServiceAccounts. From here on, limits count for the user or their namespace. */
    public Future<Reach> reachOf(Call call) {
        return lookUp(call).map(Callers::checked);
    }

    /** Whether a list would ask in this namespace. */
    public Future<Boolean> knows(Call call, String namespace) {
        return lookUp(call).map(reach -> reach.includes(namespace));
    }

    private Future<Reach> lookUp(Call call) {
        return known.get(call.sender(), () -> SelfReviews.whoIs(call)).compose(caller -> {
            call.chargeTo(Subjects.homeNamespace(caller)
                    .map(home -> "namespace " + home)
                    .orElse("user " + caller.username()));
            return directory.lookUp(call, caller).map(entry -> new Reach(caller, entry));
        });
    }

    private static Reach checked(Reach reach) {
        int count = reach.entry().namespaces().size();
        if (count > GatewayLimits.NAMESPACES) {
            throw StatusException.tooLarge(
                    "you are in %d namespaces, and the gateway asks in at most %d at a time; name one with --namespace"
                            .formatted(count, GatewayLimits.NAMESPACES));
        }
        return reach;
    }
}
