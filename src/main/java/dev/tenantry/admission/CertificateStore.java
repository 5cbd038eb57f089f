package dev.tenantry.admission;

import static java.net.HttpURLConnection.HTTP_CONFLICT;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tenantry.kube.Owned;
import dev.tenantry.kube.Platform;
import io.fabric8.kubernetes.api.model.ObjectMeta;
import io.fabric8.kubernetes.api.model.Secret;
import io.fabric8.kubernetes.api.model.SecretBuilder;
import io.fabric8.kubernetes.client.KubernetesClientException;
import java.time.Instant;
import java.util.Base64;

/** Keeps the webhook's certificate in a Secret, so that all replicas serve the same one. */
public final class CertificateStore {
    private static final String SECRET = "tenantry-webhook-tls";

    private final Platform platform;

    public CertificateStore(Platform platform) {
        this.platform = platform;
    }

    /** The stored certificate if it is good for the host, else a new one. Of replicas that race, the first wins. */
    public ServingCertificate obtain(String host) {
        while (true) {
            try {
                return loadOrIssue(host);
            } catch (KubernetesClientException e) {
                if (e.getCode() != HTTP_CONFLICT) {
                    throw e;
                }
            }
        }
    }

    private ServingCertificate loadOrIssue(String host) {
        var secrets =
                platform.client().secrets().inNamespace(platform.installation().namespace());
        Instant now = platform.clock().instant();
        Secret stored = secrets.withName(SECRET).get();
        if (stored == null) {
            var first = ServingCertificate.issue(host, now);
            secrets.resource(secret(first, Owned.named(SECRET))).create();
            return first;
        }
        var current = new ServingCertificate(read(stored, "ca.crt"), read(stored, "tls.crt"), read(stored, "tls.key"));
        if (current.serves(host, now)) {
            return current;
        }
        var renewed = ServingCertificate.issue(host, now).alsoTrusting(current);
        secrets.resource(secret(renewed, stored.getMetadata())).update();
        return renewed;
    }

    private static Secret secret(ServingCertificate certificate, ObjectMeta metadata) {
        return new SecretBuilder()
                .withMetadata(metadata)
                .withType("kubernetes.io/tls")
                .addToStringData("ca.crt", certificate.authorities())
                .addToStringData("tls.crt", certificate.certificate())
                .addToStringData("tls.key", certificate.key())
                .build();
    }

    private static String read(Secret secret, String key) {
        return new String(Base64.getDecoder().decode(secret.getData().getOrDefault(key, "")), UTF_8);
    }
}
