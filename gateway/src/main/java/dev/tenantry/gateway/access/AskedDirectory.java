package dev.tenantry.gateway.access;

import static java.util.stream.Collectors.toSet;

import com.fasterxml.jackson.databind.JsonNode;
import dev.tenantry.api.Form;
import dev.tenantry.api.Keys;
import dev.tenantry.common.Caller;
import dev.tenantry.gateway.http.ApiPath;
import dev.tenantry.gateway.http.Call;
import dev.tenantry.gateway.http.FanOut;
import dev.tenantry.gateway.http.Incoming;
import dev.tenantry.gateway.http.Parameters;
import dev.tenantry.model.replication.Entry;
import dev.tenantry.model.tenant.Signposts;
import dev.tenantry.model.tenant.Subjects;
import dev.tenantry.runtime.client.RawClient;
import io.vertx.core.Future;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;

/**
 * The directory of a gateway on the user's machine, which has only their rights. Their rules name their Tenants, which
 * list their namespaces, and hold the {@link Signposts} to where they are guests.
 *
 * @param usualNamespace that of the user's context, which may be no tenant's
 */
public record AskedDirectory(String usualNamespace) implements Directory {
    private static final String TENANTS = ApiPath.root(Keys.GROUP + "/" + Keys.VERSION) + "/tenants";

    @Override
    public Future<Entry> lookUp(Call call, Caller caller) {
        var found = new TreeMap<String, String>();
        var version = new AtomicLong();
        Future<Set<JsonNode>> general = SelfReviews.rulesIn(call, Signposts.HOME);
        Future<Void> guessed = FanOut.each(
                guesses(caller),
                namespace -> SelfReviews.rulesIn(call, namespace)
                        .compose(there -> general.onSuccess(elsewhere -> {
                            if (!elsewhere.containsAll(there)) {
                                found.putIfAbsent(namespace, "");
                            }
                        })));
        Future<Void> named = general.compose(rules -> {
            named(rules, Signposts.RESOURCE, Signposts.VERB).forEach(namespace -> found.putIfAbsent(namespace, ""));
            // A list, since it tells the cluster's present version.
            return FanOut.each(
                    named(rules, "tenants", "list"),
                    tenant -> call.get(
                                    Parameters.NONE
                                            .with("fieldSelector", "metadata.name=" + tenant)
                                            .on(TENANTS),
                                    RawClient.JSON)
                            .compose(Incoming::whole)
                            .map(reply -> reply.isOutOfReach()
                                    ? 0
                                    : addNamespaces(reply.orThrow().json(), found))
                            .onSuccess(seen -> version.accumulateAndGet(seen, Math::max)));
        });
        return Future.all(guessed, named).map(both -> new Entry(found, version.get()));
    }

    private Set<String> guesses(Caller caller) {
        return Stream.concat(Stream.of(usualNamespace), Subjects.homeNamespace(caller).stream())
                .filter(AskedDirectory::isName)
                .collect(toSet());
    }

    private static long addNamespaces(JsonNode list, Map<String, String> found) {
        for (JsonNode tenant : list.path("items")) {
            String revision = tenant.at("/metadata/generation") + " " + tenant.at("/status/observedGeneration") + " "
                    + tenant.at("/status/phase");
            SelfReviews.texts(tenant.at("/status/namespaces")).forEach(namespace -> found.put(namespace, revision));
        }
        return list.at("/metadata/resourceVersion").asLong();
    }

    private static Set<String> named(Set<JsonNode> rules, String resource, String verb) {
        return SelfReviews.namesIn(rules, resource, verb)
                .filter(AskedDirectory::isName)
                .collect(toSet());
    }

    /** Names end up in paths. */
    private static boolean isName(String name) {
        return name.matches(Form.DNS_LABEL.pattern().orElseThrow());
    }
}
