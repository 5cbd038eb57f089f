package dev.tenantry.gateway;

import static java.util.Objects.requireNonNullElse;

import dev.tenantry.gateway.access.Callers;
import dev.tenantry.gateway.access.Directory;
import dev.tenantry.gateway.access.ServedKinds;
import dev.tenantry.gateway.helpers.AbsentNamespaces;
import dev.tenantry.gateway.helpers.AbsentTeams;
import dev.tenantry.gateway.helpers.CanI;
import dev.tenantry.gateway.helpers.ClassLists;
import dev.tenantry.gateway.helpers.Creation;
import dev.tenantry.gateway.http.ApiPath;
import dev.tenantry.gateway.http.Call;
import dev.tenantry.gateway.http.Relay;
import dev.tenantry.gateway.http.Reply;
import dev.tenantry.runtime.client.RawClient;
import io.vertx.core.Future;
import io.vertx.core.http.HttpMethod;

/** Picks the few requests that the gateway helps with. All others pass through. */
final class Router {
    private final AcrossNamespaces acrossNamespaces;
    private final AbsentNamespaces absentNamespaces;
    private final Creation creation;
    private final ClassLists classLists;
    private final CanI canI;

    Router(Directory directory) {
        var callers = new Callers(directory);
        var kinds = new ServedKinds();
        acrossNamespaces = new AcrossNamespaces(callers, kinds);
        absentNamespaces = new AbsentNamespaces(kinds);
        creation = new Creation(callers);
        classLists = new ClassLists(callers);
        canI = new CanI(callers);
    }

    Future<Void> route(Call call) {
        return ApiPath.parse(call.request().path())
                .map(path -> route(call, path))
                .orElseGet(() -> Relay.pass(call, call::reply));
    }

    private Future<Void> route(Call call, ApiPath path) {
        HttpMethod method = call.request().method();
        boolean selfServed = path.isNamespaces() || path.isTenants();
        if (method.equals(HttpMethod.POST) && path.isEverything() && selfServed) {
            return creation.create(call, path).compose(call::reply);
        }
        if (method.equals(HttpMethod.POST) && path.is("authorization.k8s.io", CanI.RESOURCE)) {
            return canI.answer(call).compose(call::reply);
        }
        if (method.equals(HttpMethod.PATCH)
                && selfServed
                && path.plainName().isPresent()
                && requireNonNullElse(call.request().getHeader("Content-Type"), "")
                        .startsWith(RawClient.APPLY_PATCH)) {
            return creation.apply(call, path, path.plainName().get()).compose(call::reply);
        }
        return ClassLists.optionOf(path)
                .filter(option -> method.equals(HttpMethod.GET))
                .map(option -> classLists.answer(call, path, option))
                .orElseGet(() -> Relay.pass(
                        call,
                        refusal -> refusal.lacksPermission() ? reconsider(call, path, refusal) : call.reply(refusal)));
    }

    private Future<Void> reconsider(Call call, ApiPath path, Reply refusal) {
        boolean watches = path.watches() || call.parameters().isOn("watch");
        if (path.isEverything()
                && call.request().method().equals(HttpMethod.GET)
                && (watches || !Relay.isUpgrade(call.request()))) {
            return acrossNamespaces.answer(call, path, refusal);
        }
        if (path.isTenants() && path.plainName().isPresent() && !watches) {
            return AbsentTeams.reconsider(call, path, path.plainName().get(), refusal)
                    .compose(call::reply);
        }
        return path.home()
                .filter(namespace -> !watches)
                .map(namespace -> absentNamespaces.reconsider(call, path, namespace, refusal))
                .orElse(Future.succeededFuture(refusal))
                .compose(call::reply);
    }
}
