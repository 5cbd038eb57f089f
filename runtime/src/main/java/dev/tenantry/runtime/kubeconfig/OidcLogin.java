package dev.tenantry.runtime.kubeconfig;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.tenantry.api.Json;
import dev.tenantry.runtime.tls.CertifiedKey;
import io.fabric8.kubernetes.api.model.AuthProviderConfig;
import io.fabric8.kubernetes.client.Config;
import io.fabric8.kubernetes.client.utils.OpenIDConnectionUtils;
import java.io.IOException;
import java.nio.file.Files;
import java.time.Duration;
import java.time.Instant;
import java.util.Base64;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletionException;
import java.util.concurrent.TimeUnit;

/**
 * {@code auth-provider: oidc}, the one that kubectl still has. Its tokens live in the kubeconfig, and an issuer may take
 * each refresh token only once, so they are read from the file each time and written back to it.
 */
final class OidcLogin {
    private static final String ID_TOKEN = "id-token";
    private static final Duration MARGIN = Duration.ofSeconds(10);
    private static final Duration TIMEOUT = Duration.ofSeconds(30);

    private final NamedEntry user;
    private final Variables environment;

    OidcLogin(NamedEntry user, Variables environment) {
        String provider = user.part("auth-provider").text("name").orElse("");
        if (!provider.equals("oidc")) {
            throw user.problem("has the auth-provider \"%s\", which kubectl has dropped too; use a login plugin"
                    .formatted(provider));
        }
        this.user = user;
        this.environment = environment;
    }

    Login credential(Optional<CertifiedKey> certificate) {
        NamedEntry saved =
                Files.isRegularFile(user.file()) ? settingsIn(KubeconfigFile.read(user.file())) : settingsOf(user);
        String token = saved.text(ID_TOKEN)
                .filter(kept -> Instant.now().isBefore(expiry(kept)))
                .orElseGet(() -> renew(saved));
        return new Login(Optional.of(Login.bearer(token)), certificate, expiry(token));
    }

    private String renew(NamedEntry saved) {
        Server issuer = new Server(
                saved.text("idp-issuer-url")
                        .flatMap(Address::ofServer)
                        .orElseThrow(() -> user.problem("has no URL in idp-issuer-url")),
                Authorities.named(saved, "idp-certificate-authority"),
                false,
                Optional.empty(),
                Optional.empty(),
                environment);
        var settings = new HashMap<String, String>();
        saved.fields()
                .fieldNames()
                .forEachRemaining(key -> saved.text(key).ifPresent(value -> settings.put(key, value)));
        settings.put("idp-certificate-authority-data", ""); // The transport holds the authorities.
        var renewed = new HashMap<String, String>();
        Config receiver = Config.empty();
        receiver.setAuthProvider(new AuthProviderConfig(renewed, "oidc"));
        try {
            OpenIDConnectionUtils.resolveOIDCTokenFromAuthConfig(
                            receiver, settings, new ServerTransport(issuer, Optional.empty()).newBuilder())
                    .orTimeout(TIMEOUT.toSeconds(), TimeUnit.SECONDS)
                    .join();
        } catch (CompletionException e) {
            throw user.problem("cannot reach its OIDC issuer at " + issuer.url());
        }
        renewed.values().removeIf(value -> value == null || value.isEmpty());
        String token = Optional.ofNullable(renewed.get(ID_TOKEN))
                .orElseThrow(() -> user.problem("could not renew its OIDC login; log in again"));
        save(renewed);
        return token;
    }

    private void save(Map<String, String> tokens) {
        if (Files.isRegularFile(user.file())) {
            JsonNode whole = KubeconfigFile.read(user.file());
            try {
                if (settingsIn(whole).fields() instanceof ObjectNode settings) {
                    tokens.forEach(settings::put);
                    KubeconfigFile.write(user.file(), whole);
                }
            } catch (IOException e) {
                throw user.problem("renewed its OIDC login, but the file cannot be written");
            }
        }
    }

    private NamedEntry settingsIn(JsonNode whole) {
        return settingsOf(whole.path("users")
                .valueStream()
                .filter(item -> item.path("name").asText().equals(user.name()))
                .findFirst()
                .map(item -> NamedEntry.named("user", user.name(), user.file(), item.path("user")))
                .orElseThrow(() -> user.problem("has been removed")));
    }

    private static NamedEntry settingsOf(NamedEntry user) {
        return user.part("auth-provider").part("config");
    }

    /** A token that cannot be read counts as expired. */
    private static Instant expiry(String token) {
        String[] parts = token.split("[.]", -1);
        try {
            JsonNode claims = Json.MAPPER.readTree(Base64.getUrlDecoder().decode(parts.length == 3 ? parts[1] : ""));
            return Instant.ofEpochSecond(claims.path("exp").asLong()).minus(MARGIN);
        } catch (IOException | IllegalArgumentException e) {
            return Instant.EPOCH;
        }
    }
}
