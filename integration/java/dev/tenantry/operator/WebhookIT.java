package dev.tenantry.operator;

import static dev.tenantry.testing.Cluster.ADMIN;
import static dev.tenantry.testing.Eventually.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.tenantry.testing.Cluster;
import dev.tenantry.testing.Crowd;
import dev.tenantry.testing.Ref;
import dev.tenantry.testing.Team;
import dev.tenantry.testing.Yaml;
import io.fabric8.kubernetes.client.Config;
import io.fabric8.kubernetes.client.ConfigBuilder;
import io.fabric8.kubernetes.client.KubernetesClient;
import io.fabric8.kubernetes.client.KubernetesClientBuilder;
import io.fabric8.kubernetes.client.http.HttpResponse;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.IntFunction;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** Requests that do not come from the API server. The shared operator has a heap of 128 MiB. */
class WebhookIT {
    private static KubernetesClient client;
    private static Team team;
    private static String url;

    @BeforeAll
    static void connect() {
        team = Team.ready("{namespaces: [{name: $t-main}, {name: $t-other}], quota: {hard: {requests.cpu: 10}}}");
        JsonNode config = ADMIN.read(Ref.cluster("ValidatingWebhookConfiguration", "tenantry"))
                .path("webhooks")
                .valueStream()
                .filter(webhook -> webhook.path("name").asText().startsWith("quota.pods."))
                .findFirst()
                .orElseThrow()
                .path("clientConfig");
        url = config.path("url").asText();
        client = new KubernetesClientBuilder()
                .withConfig(new ConfigBuilder(Config.empty())
                        .withMasterUrl(url)
                        .withCaCertData(config.path("caBundle").asText())
                        .withRequestRetryBackoffLimit(0)
                        .build())
                .build();
    }

    @AfterAll
    static void disconnect() {
        client.close();
    }

    @Test
    void onlyWhoeverKnowsTheSignedPathCanMoveQuota() {
        String review = Yaml.parse(team.fill("""
request: {uid: u, operation: CREATE, namespace: $t-main, userInfo: {username: u}, resource: {group: "", version: v1, resource: pods},
  object: {spec: {containers: [{resources: {requests: {cpu: 9}}}]}}}
""")).toString();
        var slice = team.object("ResourceQuota", "tenantry-quota");
        String unsigned = url.substring(0, url.lastIndexOf('/'));
        for (String forged : List.of(unsigned, unsigned + "/" + "0".repeat(32))) {
            assertThat(post(forged, review).code()).isEqualTo(404);
        }
        assertThat(ADMIN.read(slice).at("/spec/hard/requests.cpu").asText()).isEqualTo("5");

        assertThat(post(url, review).body()).contains("\"allowed\":true");
        assertThat(ADMIN.read(slice).at("/spec/hard/requests.cpu").asText()).isEqualTo("10");
    }

    @Test
    void malformedAndOversizedRequestsGetAnErrorAndHarmNothing() {
        for (String body : List.of("", "null", "{", "{}", "{\"request\": 1}", "[".repeat(100_000))) {
            assertThat(post(url, body).code()).as(body).isEqualTo(400);
        }
        assertThat(post(url, " ".repeat(8 << 20)).code()).isEqualTo(413);

        String bomb = "{\"request\": {\"object\": [" + "{},".repeat(2_000_000) + "{}]}}";
        assertThat(Crowd.run(8, i -> post(url, bomb).code())).isSubsetOf(400, 503);
        eventually(() -> assertThat(post(url, bomb).code()).isEqualTo(400));
        assertThat(Cluster.metrics()).contains("tenantry_webhook_seconds_count{result=\"rejected\",webhook=\"quota\"}");
    }

    @Test
    void aReviewMayBeAsLargeAsTheLimits() {
        String review = """
                {"request": {"uid": "u", "operation": "CREATE", "namespace": "default", "userInfo": {"username": "u"},
                 "resource": {"group": "", "version": "v1", "resource": "pods"}, "object": {"list": [%s0]}}}""";
        String small = review.formatted("");
        IntFunction<Integer> ofBytes =
                bytes -> post(url, small + " ".repeat(bytes - small.length())).code();
        IntFunction<Integer> ofValues =
                values -> post(url, review.formatted("0,".repeat(values))).code();

        // Large reviews share an allowance with those of other tests.
        eventually(() -> assertThat(ofBytes.apply(7 << 20)).isEqualTo(200));
        eventually(() -> assertThat(ofBytes.apply((7 << 20) + 1)).isEqualTo(413));
        eventually(() -> assertThat(ofValues.apply(399_950)).isEqualTo(200));
        eventually(() -> assertThat(ofValues.apply(400_000)).isEqualTo(400));
    }

    private static HttpResponse<String> post(String to, String body) {
        var http = client.getHttpClient();
        return http.sendAsync(
                        http.newHttpRequestBuilder()
                                .uri(to)
                                .post("application/json", body)
                                .timeout(60, TimeUnit.SECONDS)
                                .build(),
                        String.class)
                .join();
    }
}
