package dev.tenantry.operator;

import dev.tenantry.common.Installation;
import dev.tenantry.common.Outcome;
import dev.tenantry.model.admission.Cel;
import dev.tenantry.operator.admission.AdmissionInstaller;
import dev.tenantry.operator.admission.FirstGuards;
import dev.tenantry.operator.provisioning.ClusterAddresses;
import dev.tenantry.operator.provisioning.Provisioning;
import dev.tenantry.operator.wiring.Logging;
import dev.tenantry.operator.wiring.Settings;
import dev.tenantry.operator.wiring.Wiring;
import dev.tenantry.runtime.Platform;
import dev.tenantry.runtime.cache.Cache;
import dev.tenantry.runtime.cache.Caches;
import dev.tenantry.runtime.cache.Crds;
import dev.tenantry.runtime.cache.Watchdog;
import dev.tenantry.runtime.client.Clients;
import dev.tenantry.runtime.client.Discovery;
import dev.tenantry.runtime.client.Events;
import dev.tenantry.runtime.client.RawClient;
import dev.tenantry.runtime.controller.Controllers;
import dev.tenantry.runtime.controller.Leadership;
import dev.tenantry.runtime.kubeconfig.Connection;
import dev.tenantry.runtime.kubeconfig.Kubeconfig;
import dev.tenantry.runtime.webhook.CertificateStore;
import dev.tenantry.runtime.webhook.HealthServer;
import dev.tenantry.runtime.webhook.PathSigner;
import dev.tenantry.runtime.webhook.WebhookAddress;
import dev.tenantry.runtime.webhook.WebhookServer;
import io.fabric8.kubernetes.api.model.ResourceQuota;
import io.fabric8.kubernetes.client.KubernetesClient;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.prometheusmetrics.PrometheusConfig;
import io.micrometer.prometheusmetrics.PrometheusMeterRegistry;
import io.vertx.core.Vertx;
import io.vertx.core.VertxOptions;
import io.vertx.core.file.FileSystemOptions;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Puts the features together and runs them. */
public final class TenantryOperator implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(TenantryOperator.class);

    private final Settings settings;
    private final Vertx vertx = Vertx.vertx(new VertxOptions()
            .setEventLoopPoolSize(1)
            .setFileSystemOptions(new FileSystemOptions().setClassPathResolvingEnabled(false)));
    private final PrometheusMeterRegistry meters = new PrometheusMeterRegistry(PrometheusConfig.DEFAULT);
    private final Platform platform;
    private final KubernetesClient impersonating;
    private final Leadership leadership;
    private volatile Optional<WebhookServer> webhooks = Optional.empty();

    private volatile Supplier<Optional<String>> readiness = () -> Optional.of("starting");

    /** Whether this version's guards are in force as last written, which only the leader knows. */
    private volatile Supplier<Optional<String>> guards = readiness;

    public TenantryOperator(Settings settings) {
        Logging.switchOn(settings.logLevel);
        this.settings = settings;
        Connection connection =
                Kubeconfig.load(settings.kubeconfig, System.getenv()).connect();
        leadership = new Leadership(settings.namespace, settings.identity, settings.leaseDuration);
        KubernetesClient client = Clients.forOperator(connection, leadership::exitIfOverdue);
        impersonating = settings.impersonationUrl == null
                ? client
                : Clients.forOperator(
                        connection.at(
                                connection.server().elsewhere(settings.impersonationUrl, settings.impersonationCa)),
                        leadership::exitIfOverdue);
        Clock clock = Clock.systemUTC();
        var raw = new RawClient(client);
        var caches = new Caches(raw, Digests.BY_KIND);
        var crds = new Crds(raw, caches);
        var events = new Events(client, clock);
        platform = new Platform(
                client,
                raw,
                new Discovery(client),
                caches,
                crds,
                new Controllers(new Controllers.Tools(caches, crds, events, meters, clock)),
                new Installation(
                        settings.namespace,
                        settings.serviceAccount,
                        List.copyOf(settings.cordonExempt),
                        settings.platform.preset().trusting(settings.controlPlaneUsers, settings.controlPlaneGroups)),
                events,
                meters,
                clock);
        Gauge.builder("tenantry.leader", () -> leadership.isLeading() ? 1 : 0)
                .description("1 on the replica that runs the controllers")
                .register(meters);
    }

    public void start() {
        Watchdog watchdog = platform.caches().watchdog();
        var metrics = new Metrics(meters, platform.caches());
        new HealthServer(
                        Map.of(
                                "/healthz",
                                watchdog::problem,
                                "/readyz",
                                () -> readiness.get(),
                                "/guardz",
                                () -> guards.get()),
                        metrics::scrape)
                .listen(vertx, settings.bindAddress, settings.healthPort);

        var address = new WebhookAddress(settings.namespace, settings.webhookUrl);
        var certificates = new CertificateStore(
                platform,
                new CertificateStore.Options(
                        address.host(), settings.certificateLifetime, settings.externalCertificate));
        var paths = new PathSigner(platform);
        Cel cel = Cel.of(platform.installation());
        var admission = new AdmissionInstaller(platform, cel, address, certificates, paths, settings.mutatingPolicies);
        var firstGuards = new FirstGuards(platform);
        var server = new WebhookServer(vertx, meters, settings.bindAddress, settings.webhookPort, admission::webhookAt);
        webhooks = Optional.of(server);
        certificates.serveWith(server::serve);
        var wiring = new Wiring(
                platform,
                settings,
                impersonating,
                cel,
                admission,
                new Provisioning(
                        platform,
                        admission,
                        settings.workers,
                        new ClusterAddresses.Dns(settings.dnsNamespace, settings.dnsSelector, settings.dnsAddresses)));
        Features.ALL.forEach(feature -> feature.accept(wiring));

        Cache<ResourceQuota> quotas = platform.caches().owned(ResourceQuota.class);
        platform.caches().start();
        metrics.follow(wiring.tenants(), quotas);
        platform.crds().start();
        platform.controllers().start(settings.resyncPeriod);
        watchdog.start(settings.stallTimeout);
        readiness = () ->
                certificates.isServing() ? firstGuards.problem() : Optional.of("waiting for the webhook's certificate");
        guards = () -> Optional.of(admission.state())
                .filter(state -> !state.isReady() && !state.equals(AdmissionInstaller.UNSUPPORTED))
                .map(Outcome::message);
        // A leader's first look at everything would take the processor from what requests are waiting for.
        certificates.awaitServing(Duration.ofSeconds(2));
        leadership.contend(platform.client(), platform::anchored, platform.controllers()::lead);
        LOG.info("Started");
    }

    @Override
    public void close() {
        readiness = () -> Optional.of("stopping");
        webhooks.ifPresent(WebhookServer::drain);
        platform.controllers().stopLeading();
        leadership.resign(platform.client());
        // Until the Service has dropped this replica, the API server goes on calling it.
        CompletableFuture.runAsync(
                        () -> webhooks.ifPresent(WebhookServer::shutDown),
                        CompletableFuture.delayedExecutor(settings.shutdownDelay.toMillis(), TimeUnit.MILLISECONDS))
                .join();
        platform.controllers().stop();
        vertx.close().await();
        platform.caches().close();
        impersonating.close();

        platform.client().close();
        LOG.info("Stopped");
    }
}
