package dev.tenantry.runtime.webhook;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tenantry.common.Outcome;
import dev.tenantry.common.Owned;
import dev.tenantry.runtime.Platform;
import dev.tenantry.runtime.cache.Cache;
import io.fabric8.kubernetes.api.model.Secret;
import io.fabric8.kubernetes.api.model.SecretBuilder;
import java.security.GeneralSecurityException;
import java.security.MessageDigest;
import java.security.SecureRandom;
import java.util.Base64;
import java.util.HexFormat;
import java.util.Optional;
import java.util.function.UnaryOperator;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;

/**
 * Ends each webhook's path in a signature, which only those know who can read webhook configurations. The API server
 * sends no credentials by default, and any Pod can reach the Service. Each path has its own, as the error for a webhook
 * that is down shows its URL to the caller.
 */
public final class PathSigner {
    private static final String SECRET = "tenantry-webhook-key";
    private static final String KEY = "key";
    private static final String ALGORITHM = "HmacSHA256";

    private final Platform platform;
    private final Cache<Secret> secrets;

    public PathSigner(Platform platform) {
        this.platform = platform;
        secrets = platform.caches().owned(Secret.class);
        onChange(platform.controllers().forJob("webhook-key", this::provide)::wakeAll);
    }

    public void onChange(Runnable listener) {
        secrets.onChange(secret -> {
            if (secret.getMetadata().getName().equals(SECRET)) {
                listener.run();
            }
        });
    }

    /** Empty until there is a key. */
    public Optional<UnaryOperator<String>> signer() {
        return secrets.get(platform.installation().namespace(), SECRET)
                .map(secret -> secret.getData().get(KEY))
                .map(key -> path -> path + "/" + sign(key, path));
    }

    /** The path without its signature, if that is right. */
    public Optional<String> verify(String signed) {
        String path = signed.substring(0, Math.max(0, signed.lastIndexOf('/')));
        return signer().filter(
                        signer -> MessageDigest.isEqual(signer.apply(path).getBytes(UTF_8), signed.getBytes(UTF_8)))
                .map(signer -> path);
    }

    private Outcome provide() {
        if (signer().isEmpty()) {
            byte[] key = new byte[32];
            new SecureRandom().nextBytes(key);
            secrets.create(new SecretBuilder()
                    .withMetadata(Owned.named(platform.installation().namespace(), SECRET))
                    .addToData(KEY, Base64.getEncoder().encodeToString(key))
                    .build());
        }
        return Outcome.DONE;
    }

    private static String sign(String key, String path) {
        try {
            Mac mac = Mac.getInstance(ALGORITHM);
            mac.init(new SecretKeySpec(key.getBytes(UTF_8), ALGORITHM));
            return HexFormat.of().formatHex(mac.doFinal(path.getBytes(UTF_8)), 0, 16);
        } catch (GeneralSecurityException e) {
            throw new IllegalStateException("cannot sign a webhook's path", e);
        }
    }
}
