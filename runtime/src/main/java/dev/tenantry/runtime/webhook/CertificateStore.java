package dev.tenantry.runtime.webhook;

import static java.net.HttpURLConnection.HTTP_CONFLICT;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dev.tenantry.common.Outcome;
import dev.tenantry.common.Owned;
import dev.tenantry.runtime.Platform;
import dev.tenantry.runtime.cache.Cache;
import dev.tenantry.runtime.controller.Controller;
import io.fabric8.kubernetes.api.model.Secret;
import io.fabric8.kubernetes.api.model.SecretBuilder;
import io.fabric8.kubernetes.api.model.admissionregistration.v1.MutatingWebhook;
import io.fabric8.kubernetes.api.model.admissionregistration.v1.MutatingWebhookConfiguration;
import io.fabric8.kubernetes.api.model.admissionregistration.v1.ValidatingWebhook;
import io.fabric8.kubernetes.api.model.admissionregistration.v1.ValidatingWebhookConfiguration;
import io.fabric8.kubernetes.client.KubernetesClientException;
import io.micrometer.core.instrument.Gauge;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Base64;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Keeps the webhook's certificate in a Secret that all replicas watch. A new one is served only once its authority has
 * been in the webhook configurations for a while, beside the old one, so no request fails over it.
 */
public final class CertificateStore {
    private static final Logger LOG = LoggerFactory.getLogger(CertificateStore.class);
    private static final String SECRET = "tenantry-webhook-tls";
    private static final Duration LONGEST_OVERLAP = Duration.ofSeconds(30);

    /** With {@code external}, someone else fills the Secret. */
    public record Options(String host, Duration lifetime, boolean external) {}

    private final Platform platform;
    private final Options options;
    private final Cache<Secret> secrets;
    private final Cache<MutatingWebhookConfiguration> mutating;
    private final Cache<ValidatingWebhookConfiguration> validating;
    private final Controller controller;
    private final List<Runnable> bundleListeners = new ArrayList<>();
    private final CompletableFuture<Void> firstServed = new CompletableFuture<>();
    private Consumer<ServingCertificate> server = certificate -> {};
    private volatile @Nullable ServingCertificate newest;
    private volatile @Nullable ServingCertificate served;
    private @Nullable Instant trustedSince;

    public CertificateStore(Platform platform, Options options) {
        this.platform = platform;
        this.options = options;
        secrets = platform.caches().named(platform.installation().namespace(), SECRET, Secret.class);
        mutating = platform.caches().owned(MutatingWebhookConfiguration.class);
        validating = platform.caches().owned(ValidatingWebhookConfiguration.class);
        controller = platform.controllers()
                .forJob("certificate", this::reconcile)
                .onEveryReplica()
                .watches(secrets)
                .watches(mutating)
                .watches(validating);
        Gauge.builder(
                        "tenantry.certificate.expiry",
                        () -> Optional.ofNullable(served)
                                .map(certificate ->
                                        (double) certificate.expiry().getEpochSecond())
                                .orElse(Double.NaN))
                .baseUnit("timestamp_seconds")
                .description("When the certificate that this replica serves expires")
                .register(platform.meters());
    }

    /** {@code server} is given each certificate when it is to be served. */
    public void serveWith(Consumer<ServingCertificate> server) {
        this.server = server;
    }

    public boolean isServing() {
        return served != null;
    }

    /** Returns once it serves, or after this long. */
    public void awaitServing(Duration most) {
        firstServed
                .copy()
                .completeOnTimeout(null, most.toMillis(), TimeUnit.MILLISECONDS)
                .join();
    }

    public Optional<String> authorities() {
        return Optional.ofNullable(newest).map(ServingCertificate::authorities);
    }

    public void onNewAuthorities(Runnable listener) {
        bundleListeners.add(listener);
    }

    private Outcome reconcile() {
        Instant now = platform.clock().instant();
        Optional<Secret> stored = secrets.get(platform.installation().namespace(), SECRET);
        Optional<ServingCertificate> usable =
                stored.map(CertificateStore::read).filter(certificate -> certificate.serves(options.host(), now));
        if (!options.external()
                && usable.filter(certificate -> now.isBefore(certificate.renewal()))
                        .isEmpty()) {
            issue(stored, now);
            return Outcome.DONE;
        }
        if (usable.isEmpty()) {
            return Outcome.retrying(
                    "NoCertificate",
                    "the Secret " + SECRET + " needs ca.crt, and a valid certificate for " + options.host()
                            + " with its key");
        }
        ServingCertificate found = usable.get();
        if (newest == null || !newest.certificate().equals(found.certificate())) {
            newest = served == null ? found : found.alsoTrusting(served);
            trustedSince = null;
            bundleListeners.forEach(Runnable::run);
        }
        serveOnceTrusted(found, now);
        if (!options.external()) {
            controller.wakeAllAfter(Duration.between(now, found.renewal()));
        }
        return Outcome.DONE;
    }

    private void serveOnceTrusted(ServingCertificate next, Instant now) {
        if (served != null && served.certificate().equals(next.certificate())) {
            return;
        }
        if (served != null && served.serves(options.host(), now) && !isPublished(next, now)) {
            controller.wakeAllAfter(Duration.ofSeconds(1));
            return;
        }
        server.accept(next);
        served = next;
        firstServed.complete(null);
        LOG.info("Serving a certificate that expires at {}", next.expiry());
    }

    /** The wait is for API servers that have not loaded the change yet. */
    private boolean isPublished(ServingCertificate next, Instant now) {
        boolean listed = Stream.concat(
                        mutating.list().stream()
                                .flatMap(configuration -> configuration.getWebhooks().stream())
                                .map(MutatingWebhook::getClientConfig),
                        validating.list().stream()
                                .flatMap(configuration -> configuration.getWebhooks().stream())
                                .map(ValidatingWebhook::getClientConfig))
                .allMatch(client -> next.isTrustedBy(decode(requireNonNullElse(client.getCaBundle(), ""))));
        trustedSince = listed ? requireNonNullElse(trustedSince, now) : null;
        Duration overlap =
                Collections.min(List.of(LONGEST_OVERLAP, options.lifetime().dividedBy(12)));
        return trustedSince != null && !now.isBefore(trustedSince.plus(overlap));
    }

    /** Of replicas that race the first wins, and the watch brings its certificate to all. */
    private void issue(Optional<Secret> stored, Instant now) {
        var issued = SelfSigned.issue(options.host(), now, options.lifetime());
        ServingCertificate next =
                stored.map(CertificateStore::read).map(issued::alsoTrusting).orElse(issued);
        Secret secret = new SecretBuilder()
                .withMetadata(stored.map(Secret::getMetadata)
                        .orElseGet(() -> Owned.named(platform.installation().namespace(), SECRET)))
                .withType("kubernetes.io/tls")
                .addToStringData("ca.crt", next.authorities())
                .addToStringData("tls.crt", next.certificate())
                .addToStringData("tls.key", next.key())
                .build();
        try {
            if (stored.isPresent()) {
                secrets.update(secret);
            } else {
                secrets.create(secret);
            }
        } catch (KubernetesClientException e) {
            if (e.getCode() != HTTP_CONFLICT) {
                throw e;
            }
        }
    }

    private static ServingCertificate read(Secret secret) {
        UnaryOperator<String> text = key -> decode(secret.getData().getOrDefault(key, ""));
        return new ServingCertificate(text.apply("ca.crt"), text.apply("tls.crt"), text.apply("tls.key"));
    }

    private static String decode(String base64) {
        return new String(Base64.getDecoder().decode(base64), UTF_8);
    }
}
