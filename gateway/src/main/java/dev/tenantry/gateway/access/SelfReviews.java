package dev.tenantry.gateway.access;

import static java.util.stream.Collectors.toSet;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.tenantry.api.Json;
import dev.tenantry.api.Keys;
import dev.tenantry.common.Caller;
import dev.tenantry.gateway.http.ApiPath;
import dev.tenantry.gateway.http.Call;
import io.vertx.core.Future;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;

/** The questions that anyone may ask the API server about themselves. */
public final class SelfReviews {
    private static final String AUTHORIZATION = "authorization.k8s.io/v1";

    private SelfReviews() {}

    static Future<Caller> whoIs(Call call) {
        return ask(call, "authentication.k8s.io/v1", "SelfSubjectReview", Json.MAPPER.createObjectNode())
                .map(status ->
                        new Caller(status.at("/userInfo/username").asText(), texts(status.at("/userInfo/groups"))));
    }

    /** With the cluster-wide ones. Only RBAC lists its rules. */
    public static Future<Set<JsonNode>> rulesIn(Call call, String namespace) {
        return ask(
                        call,
                        AUTHORIZATION,
                        "SelfSubjectRulesReview",
                        Json.MAPPER.createObjectNode().put("namespace", namespace))
                .map(status -> status.path("resourceRules").valueStream().collect(toSet()));
    }

    public static Future<Boolean> may(Call call, String verb, String group, String resource) {
        return may(call, attributes(verb, group, resource));
    }

    public static Future<Boolean> may(Call call, ObjectNode attributes) {
        return ask(
                        call,
                        AUTHORIZATION,
                        "SelfSubjectAccessReview",
                        Json.MAPPER.createObjectNode().set("resourceAttributes", attributes))
                .map(status -> status.path("allowed").asBoolean());
    }

    public static ObjectNode attributes(String verb, String group, String resource) {
        return Json.MAPPER
                .createObjectNode()
                .put("verb", verb)
                .put("group", group)
                .put("resource", resource);
    }

    /** The names for which the rules give a verb on one of Tenantry's resources. */
    public static Stream<String> namesIn(Set<JsonNode> rules, String resource, String verb) {
        return rules.stream()
                .filter(rule -> texts(rule.path("apiGroups")).contains(Keys.GROUP)
                        && texts(rule.path("resources")).contains(resource)
                        && texts(rule.path("verbs")).contains(verb))
                .flatMap(rule -> texts(rule.path("resourceNames")).stream());
    }

    static List<String> texts(JsonNode list) {
        return list.valueStream().map(JsonNode::asText).toList();
    }

    private static Future<JsonNode> ask(Call call, String apiVersion, String kind, ObjectNode spec) {
        ObjectNode review =
                Json.MAPPER.createObjectNode().put("apiVersion", apiVersion).put("kind", kind);
        if (!spec.isEmpty()) {
            review.set("spec", spec);
        }
        return call.post(ApiPath.root(apiVersion) + "/" + kind.toLowerCase(Locale.ROOT) + "s", review)
                .map(reply -> reply.orThrow().json().path("status"));
    }
}
