package dev.tenantry.runtime.kubeconfig;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.tenantry.api.Json;
import dev.tenantry.runtime.tls.CertifiedKey;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.format.DateTimeParseException;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** What a login plugin is told, and what it answers. */
record ExecCredential(String apiVersion) {
    private static final String GROUP = "client.authentication.k8s.io/";
    private static final List<String> VERSIONS = List.of(GROUP + "v1", GROUP + "v1beta1");

    static ExecCredential of(NamedEntry exec) {
        return new ExecCredential(exec.text("apiVersion")
                .filter(VERSIONS::contains)
                .orElseThrow(() -> exec.problem("has an exec whose apiVersion is none of " + VERSIONS)));
    }

    String request(boolean interactive, boolean withCluster, NamedEntry cluster) {
        ObjectNode request =
                Json.MAPPER.createObjectNode().put("kind", "ExecCredential").put("apiVersion", apiVersion);
        ObjectNode spec = request.putObject("spec");
        if (withCluster) {
            describe(cluster, spec.putObject("cluster"));
        }
        spec.put("interactive", interactive);
        return request.toString();
    }

    Login parse(byte[] output, Function<String, KubeconfigException> problem) {
        JsonNode answer = KubeconfigFile.parseQuietly(output);
        if (!answer.path("apiVersion").asText().equals(apiVersion)) {
            throw problem.apply("did not print an ExecCredential of " + apiVersion);
        }
        Optional<String> token = status(answer, "token");
        Optional<byte[]> certificate = status(answer, "clientCertificateData").map(pem -> pem.getBytes(UTF_8));
        Optional<byte[]> key = status(answer, "clientKeyData").map(pem -> pem.getBytes(UTF_8));
        if (certificate.isPresent() != key.isPresent()) {
            throw problem.apply("printed only one of a certificate and its key");
        }
        if (token.isEmpty() && certificate.isEmpty()) {
            throw problem.apply("printed neither a token nor a certificate");
        }
        try {
            return new Login(
                    token.map(Login::bearer),
                    certificate.map(chain -> CertifiedKey.parse(chain, key.orElseThrow(), problem)),
                    status(answer, "expirationTimestamp")
                            .map(time -> OffsetDateTime.parse(time).toInstant())
                            .orElse(Instant.MAX));
        } catch (DateTimeParseException e) {
            throw problem.apply("printed an expirationTimestamp that is not in RFC 3339");
        }
    }

    private static void describe(NamedEntry cluster, ObjectNode info) {
        Stream.of("server", "tls-server-name", "proxy-url")
                .forEach(key -> cluster.text(key).ifPresent(value -> info.put(key, value)));
        Stream.of("insecure-skip-tls-verify", "disable-compression")
                .filter(cluster::flag)
                .forEach(key -> info.put(key, true));
        cluster.contents("certificate-authority").ifPresent(pem -> info.put("certificate-authority-data", pem));
        info.set(
                "config",
                cluster.list("extensions").stream()
                        .filter(extension -> extension.path("name").asText().equals(GROUP + "exec"))
                        .findFirst()
                        .map(extension -> extension.get("extension"))
                        .orElse(info.nullNode()));
    }

    private static Optional<String> status(JsonNode answer, String key) {
        return Optional.of(answer.path("status").path(key).asText("")).filter(text -> !text.isEmpty());
    }
}
