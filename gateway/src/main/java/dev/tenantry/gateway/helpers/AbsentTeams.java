package dev.tenantry.gateway.helpers;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.tenantry.api.Json;
import dev.tenantry.gateway.access.SelfReviews;
import dev.tenantry.gateway.http.ApiPath;
import dev.tenantry.gateway.http.Call;
import dev.tenantry.gateway.http.Parameters;
import dev.tenantry.gateway.http.Reply;
import dev.tenantry.gateway.http.StatusException;
import dev.tenantry.model.tenant.LeadPlanner;
import dev.tenantry.model.tenant.Signposts;
import io.vertx.core.Future;

/** The same as {@link AbsentNamespaces}, for a sub-tenant that a department's owner has yet to create. */
public final class AbsentTeams {
    private AbsentTeams() {}

    public static Future<Reply> reconsider(Call call, ApiPath path, String name, Reply refusal) {
        return SelfReviews.rulesIn(call, Signposts.HOME)
                .compose(rules -> SelfReviews.namesIn(rules, "tenantclasses", LeadPlanner.VERB)
                        .map(led -> led.split("/", 2))
                        .filter(led -> led.length == 2 && name.startsWith(led[0] + "-"))
                        .findFirst()
                        .map(led -> {
                            ObjectNode team = Json.MAPPER
                                    .createObjectNode()
                                    .put("apiVersion", path.apiVersion())
                                    .put("kind", "Tenant");
                            team.putObject("metadata").put("name", name);
                            team.putObject("spec").put("parent", led[0]).put("className", led[1]);
                            return call.post(
                                            Parameters.NONE
                                                    .with("dryRun", "All")
                                                    .on(path.in(null)),
                                            team)
                                    .map(trial ->
                                            trial.isOk() ? StatusException.notFound(path.resource(), name) : refusal);
                        })
                        .orElse(Future.succeededFuture(refusal)))
                .otherwise(refusal);
    }
}
