package dev.tenantry.runtime.client;

import dev.tenantry.runtime.kubeconfig.Connection;
import io.fabric8.kubernetes.client.Config;
import io.fabric8.kubernetes.client.KubernetesClient;
import io.fabric8.kubernetes.client.KubernetesClientBuilder;
import io.fabric8.kubernetes.client.utils.KubernetesSerialization;
import java.util.Optional;

/** Clients of one server for many people. They share its connections, and each sends only its own token. */
public final class SharedClients implements AutoCloseable {
    private final Connection connection;
    private final Optional<String> actsAs;
    private final Transports transports;
    private final KubernetesSerialization serialization = Clients.serialization(Clients.leanMapper());

    /** {@code actsAs} is only what a client says of itself, for when the server impersonates on its behalf. */
    public SharedClients(Connection connection, Optional<String> actsAs) {
        this.actsAs = actsAs;
        this.connection = connection;
        transports = new Transports(connection.server());
    }

    /** It holds nothing of its own. Closing it would close all. */
    public KubernetesClient bearing(String token) {
        Config config = Clients.config(connection);
        config.setRequestRetryBackoffLimit(0);
        config.setRequestTimeout(30_000);
        actsAs.ifPresent(config::setImpersonateUsername);
        return new KubernetesClientBuilder()
                .withConfig(config)
                .withKubernetesSerialization(serialization)
                .withHttpClientFactory(
                        new ConnectedHttp.Source(connection.bearing(token), transports, RetryAfter.AS_KUBECTL))
                .build();
    }

    @Override
    public void close() {
        transports.close();
    }
}
