package dev.tenantry.operator.policy;

import static dev.tenantry.testing.Cluster.ADMIN;
import static dev.tenantry.testing.Eventually.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.tenantry.api.Json;
import dev.tenantry.runtime.webhook.SelfSigned;
import dev.tenantry.testing.Policy;
import dev.tenantry.testing.Ref;
import dev.tenantry.testing.Team;
import dev.tenantry.testing.Yaml;
import io.vertx.core.Vertx;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.HttpServerOptions;
import io.vertx.core.net.PemKeyCertOptions;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.time.Instant;
import java.util.Base64;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** A webhook whose name sorts after Tenantry's adds a container, as Vault's and the OpenTelemetry operator's do. */
class SidecarsIT {
    private static final String SIDECAR =
            "[{\"op\": \"add\", \"path\": \"/spec/containers/-\", \"value\": {\"name\": \"sidecar\", \"image\": \"sidecar:1\"}}]";

    @Test
    void anInjectedContainerIsFilledToo() {
        var team = Team.ready("{}");
        Policy.of(team, "image-pull-policy: {mode: pin, values: [Always]}");
        var configuration = Ref.cluster("MutatingWebhookConfiguration", "vault-" + team.name());
        var certificate = SelfSigned.issue("127.0.0.1", Instant.now(), Duration.ofHours(1));
        Vertx vertx = Vertx.vertx();
        try {
            int port = vertx.createHttpServer(new HttpServerOptions()
                            .setSsl(true)
                            .setKeyCertOptions(new PemKeyCertOptions()
                                    .setCertValue(Buffer.buffer(certificate.certificate()))
                                    .setKeyValue(Buffer.buffer(certificate.key()))))
                    .requestHandler(request -> request.body()
                            .onSuccess(body -> request.response().end(inject(Yaml.parse(body.toString())))))
                    .listen(0, "127.0.0.1")
                    .await()
                    .actualPort();
            ADMIN.create(configuration, """
                    webhooks:
                      - name: injector.example.com
                        clientConfig: {url: "https://127.0.0.1:%d", caBundle: %s}
                        admissionReviewVersions: [v1]
                        sideEffects: None
                        namespaceSelector: {matchLabels: {tenantry.dev/tenant: %s}}
                        rules: [{apiGroups: [""], apiVersions: [v1], resources: [pods], operations: [CREATE]}]
                    """.formatted(port, base64(certificate.authorities()), team.name()))
                    .allowed();

            eventually(() -> assertThat(team.owner()
                            .dry()
                            .create(team.object("Pod", "p"), Samples.pod("a:1"))
                            .allowed()
                            .findValuesAsText("imagePullPolicy"))
                    .containsExactly("Always", "Always"));
        } finally {
            ADMIN.delete(configuration);
            vertx.close().await();
        }
    }

    private static String inject(JsonNode review) {
        return Json.write(Map.of(
                "apiVersion",
                "admission.k8s.io/v1",
                "kind",
                "AdmissionReview",
                "response",
                Map.of(
                        "uid",
                        review.at("/request/uid"),
                        "allowed",
                        true,
                        "patchType",
                        "JSONPatch",
                        "patch",
                        base64(SIDECAR))));
    }

    private static String base64(String text) {
        return Base64.getEncoder().encodeToString(text.getBytes(StandardCharsets.UTF_8));
    }
}
