package dev.tenantry.gateway.helpers;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import dev.tenantry.api.Keys;
import dev.tenantry.gateway.access.Callers;
import dev.tenantry.gateway.access.SelfReviews;
import dev.tenantry.gateway.http.ApiPath;
import dev.tenantry.gateway.http.Call;
import dev.tenantry.gateway.http.Incoming;
import dev.tenantry.gateway.http.Parameters;
import dev.tenantry.gateway.http.Ration;
import dev.tenantry.gateway.http.Relay;
import dev.tenantry.gateway.http.Reply;
import dev.tenantry.gateway.list.Head;
import dev.tenantry.gateway.list.NamespaceCopy;
import dev.tenantry.gateway.list.Shape;
import dev.tenantry.gateway.watch.EventStream;
import dev.tenantry.model.policy.BuiltInOptions;
import dev.tenantry.model.policy.CompiledRules;
import dev.tenantry.model.policy.Option;
import dev.tenantry.model.policy.Rule;
import io.vertx.core.Future;
import io.vertx.core.buffer.Buffer;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/**
 * Shows a tenant's people the StorageClasses and other classes that a policy allows in any of their namespaces. It
 * helps them choose, and hides nothing: they may list all without the gateway.
 */
public record ClassLists(Callers callers) {
    /** The built-in option whose values this list holds. */
    public static Optional<String> optionOf(ApiPath path) {
        // Other requests should not wait for the options to load.
        return !path.isEverything() || !path.resource().endsWith("classes")
                ? Optional.empty()
                : BuiltInOptions.ALL.values().stream()
                        .filter(option -> option.spec().catalog() != null
                                && path.is(
                                        option.spec().catalog().group(),
                                        option.spec().catalog().resource()))
                        .map(Option::name)
                        .findFirst();
    }

    public Future<Void> answer(Call call, ApiPath path, String option) {
        return SelfReviews.may(call, "list", "", "namespaces")
                .compose(admin -> admin ? Future.succeededFuture(List.<Rule>of()) : limitsOn(call, option))
                .otherwise(List.of())
                .compose(rules -> rules.isEmpty()
                        ? Relay.pass(call, call::reply)
                        : filter(call, path, name -> rules.stream().anyMatch(rule -> rule.allows(name))));
    }

    /** The rule of each of the caller's tenant namespaces. Empty if one of them takes any class. */
    private Future<List<Rule>> limitsOn(Call call, String option) {
        return callers.reachOf(call)
                .compose(reach -> {
                    Ration.Portion place = call.portion(call.limits().lists);
                    place.take(1);
                    return NamespaceCopy.getAll(call, reach.namespaces(), Parameters.NONE, Shape.ONLY_METADATA)
                            .andThen(read -> place.giveBack(1));
                })
                .map(namespaces -> {
                    List<Optional<Rule>> rules = namespaces.stream()
                            .filter(namespace -> namespace.labels().containsKey(Keys.TENANT))
                            .map(namespace -> CompiledRules.read(namespace.annotations()).stream()
                                    .filter(rule -> rule.option().equals(option) && rule.denies())
                                    .map(rule -> rule.at(Instant.now()))
                                    .findFirst())
                            .toList();
                    return rules.stream().allMatch(Optional::isPresent)
                            ? rules.stream().flatMap(Optional::stream).toList()
                            : List.of();
                });
    }

    private Future<Void> filter(Call call, ApiPath path, Predicate<String> allowed) {
        Parameters query = call.parameters();
        String uri = query.with("pretty", false)
                .with("includeObject", query.get("includeObject").replace("None", ""))
                .on(call.request().path());
        String accept = call.request().getHeader("Accept");
        if (path.watches() || query.isOn("watch")) {
            return call.get(uri, Shape.acceptOne(accept))
                    .compose(Incoming::orFail)
                    .compose(watch -> EventStream.open(call, List.of())
                            .compose(events -> events.endWith(EventStream.read(watch, event -> {
                                if (event.isBookmark()
                                        || allowed.test(event.head().name())) {
                                    events.forward(event);
                                }
                            }))));
        }
        // Only admins make classes, so they are few.
        return call.get(uri, Shape.acceptList(accept)).compose(Incoming::whole).compose(reply -> {
            JsonNode list = reply.orThrow().json();
            if (list.path(list.has("rows") ? "rows" : "items") instanceof ArrayNode items) {
                items.removeIf(item -> !allowed.test(Head.of(item).name()));
            }
            list.withObjectProperty("metadata").remove("remainingItemCount");
            return call.reply(new Reply(reply.code(), reply.headers(), Buffer.buffer(list.toString())));
        });
    }
}
