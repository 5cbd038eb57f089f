package dev.tenantry.operator;

import dev.tenantry.admission.AdmissionInstaller;
import dev.tenantry.admission.Cel;
import dev.tenantry.admission.CertificateStore;
import dev.tenantry.admission.ServingCertificate;
import dev.tenantry.admission.WebhookAddress;
import dev.tenantry.admission.WebhookServer;
import dev.tenantry.kube.Caches;
import dev.tenantry.kube.Clients;
import dev.tenantry.kube.Discovery;
import dev.tenantry.kube.Events;
import dev.tenantry.kube.Installation;
import dev.tenantry.kube.Platform;
import dev.tenantry.kube.StatusWriter;
import dev.tenantry.policy.Policies;
import dev.tenantry.provisioning.Provisioning;
import dev.tenantry.tenant.KeptBack;
import io.fabric8.kubernetes.client.Config;
import io.fabric8.kubernetes.client.KubernetesClient;
import io.vertx.core.Vertx;
import io.vertx.core.VertxOptions;
import io.vertx.core.file.FileSystemOptions;
import java.time.Clock;
import java.util.List;
import java.util.Map;
import java.util.Optional;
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
    private final Platform platform;
    private final Controllers controllers;

    private volatile Supplier<Optional<String>> readiness = () -> Optional.of("starting");

    public TenantryOperator(Settings settings) {
        Logging.switchOn(settings.logLevel);
        this.settings = settings;
        Config config = settings.kubeconfig == null
                ? Config.autoConfigure(null)
                : Config.fromKubeconfig(settings.kubeconfig.toFile());
        // The queues do the patient retrying; a worker or a webhook call should not be held for long.
        config.setRequestRetryBackoffLimit(2);
        KubernetesClient client = Clients.lean(config);
        Clock clock = Clock.systemUTC();
        platform = new Platform(
                client,
                Clients.metadataOnly(config),
                new Discovery(client),
                new Caches(client),
                new Installation(settings.namespace, settings.serviceAccount, List.copyOf(settings.cordonExempt)),
                new StatusWriter(new Events(client, clock)),
                clock);
        controllers = new Controllers(client, settings);
    }

    public void start() {
        new HealthServer(Map.of("/healthz", Optional::empty, "/readyz", () -> readiness.get()))
                .listen(vertx, settings.bindAddress, settings.healthPort);

        var address = new WebhookAddress(settings.namespace, settings.webhookUrl);
        ServingCertificate certificate = new CertificateStore(platform).obtain(address.host());
        Cel cel = Cel.of(platform.installation());
        var admission = new AdmissionInstaller(platform, cel, address, certificate.authorities());
        addFeatures(cel, admission);

        platform.caches().start();
        new WebhookServer(vertx, admission::handler).listen(settings.bindAddress, settings.webhookPort, certificate);
        controllers.start();
        readiness = Optional::empty;
        LOG.info("Started");
    }

    private void addFeatures(Cel cel, AdmissionInstaller admission) {
        controllers.add(admission.queue());

        var policies = new Policies(platform, cel, admission, settings.danglingReferences);
        var provisioning = new Provisioning(
                platform,
                cel,
                admission,
                policies,
                new Provisioning.Options(
                        settings.workers, settings.tenantsReadTheirOwn, KeptBack.byPatterns(settings.keptBackNames)));
        controllers.add(provisioning.reconciler());
        provisioning.queues().forEach(controllers::add);
        policies.reconcilers().forEach(controllers::add);
        policies.queues().forEach(controllers::add);
    }

    @Override
    public void close() {
        readiness = () -> Optional.of("stopping");
        controllers.close();
        vertx.close().await();
        platform.caches().close();
        platform.metadataClient().close();
        platform.client().close();
    }
}
