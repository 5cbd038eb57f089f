package dev.tenantry.cli;

import static java.util.Objects.requireNonNullElse;

import dev.tenantry.kube.Clients;
import io.fabric8.kubernetes.api.model.NamedContext;
import io.fabric8.kubernetes.client.Config;
import io.fabric8.kubernetes.client.KubernetesClient;
import io.fabric8.kubernetes.client.KubernetesClientException;
import java.io.File;
import java.net.HttpURLConnection;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** kubectl's flags, for commands that talk to a cluster. */
final class ClusterFlags {
    @Option(names = "--kubeconfig", paramLabel = "FILE", description = "Default: $KUBECONFIG, else ~/.kube/config.")
    private @Nullable File kubeconfig;

    @Option(names = "--context", paramLabel = "NAME", description = "The kubeconfig's context to use.")
    private @Nullable String context;

    @Option(names = "--as", paramLabel = "USER", description = "A user to impersonate.")
    private @Nullable String user;

    @Option(names = "--as-group", paramLabel = "GROUP", description = "A group to impersonate. Repeatable.")
    private List<String> groups = new ArrayList<>();

    @Option(
            names = {"-n", "--namespace"},
            paramLabel = "NAMESPACE",
            description = "Default: the context's.")
    private @Nullable String namespace;

    /** Runs a command's work, and turns the client's failures into one line that names the cause. */
    <T> T withClient(Function<KubernetesClient, T> work) {
        Config config = config();
        try (KubernetesClient client = Clients.lean(config)) {
            return work.apply(client);
        } catch (KubernetesClientException e) {
            throw new IllegalStateException(
                    switch (e.getCode()) {
                        case -1, 0 ->
                            "cannot reach the cluster at " + config.getMasterUrl() + ": " + Clients.describe(e);
                        case HttpURLConnection.HTTP_UNAUTHORIZED ->
                            "the cluster did not accept your credentials; log in again";
                        default -> Clients.describe(e);
                    },
                    e);
        }
    }

    private Config config() {
        if (kubeconfig != null && !kubeconfig.isFile()) {
            throw new IllegalArgumentException("no such kubeconfig: " + kubeconfig);
        }
        Config config = kubeconfig == null ? Config.autoConfigure(context) : Config.fromKubeconfig(context, kubeconfig);
        NamedContext chosen = config.getCurrentContext();
        if (context != null && (chosen == null || !context.equals(chosen.getName()))) {
            throw new IllegalArgumentException("the kubeconfig has no context \"" + context + "\"");
        }
        if (chosen == null && System.getenv("KUBERNETES_SERVICE_HOST") == null) {
            throw new IllegalArgumentException("no cluster is configured; set KUBECONFIG or pass --kubeconfig");
        }
        if (user != null) {
            config.setImpersonateUsername(user);
            config.setImpersonateGroups(groups.toArray(String[]::new));
        } else if (!groups.isEmpty()) {
            throw new IllegalArgumentException("--as-group needs --as");
        }
        config.setNamespace(requireNonNullElse(namespace, requireNonNullElse(config.getNamespace(), "default")));
        config.setRequestRetryBackoffLimit(0);
        return config;
    }
}
