package dev.tenantry.cli;

import static java.util.Objects.requireNonNullElse;

import dev.tenantry.api.Form;
import dev.tenantry.api.Json;
import dev.tenantry.api.Keys;
import dev.tenantry.kube.Clients;
import io.fabric8.kubernetes.api.model.NamedContext;
import io.fabric8.kubernetes.api.model.Namespace;
import io.fabric8.kubernetes.client.Config;
import io.fabric8.kubernetes.client.KubernetesClient;
import io.fabric8.kubernetes.client.KubernetesClientException;
import java.io.File;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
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
            throw new IllegalStateException(ClusterFailures.describe(e, config), e);
        }
    }

    /** The same, for work that makes no sense unless Tenantry is installed. */
    <T> T withTenantry(Function<KubernetesClient, T> work) {
        return withClient(client -> {
            if (client.getApiResources(Keys.GROUP + "/" + Keys.VERSION) == null) {
                throw new IllegalStateException("Tenantry is not installed in the cluster at " + client.getMasterUrl()
                        + "; install its chart, or choose another cluster with --context");
            }
            return work.apply(client);
        });
    }

    boolean namesNamespace() {
        return namespace != null;
    }

    /** The Namespace that {@code -n} or the context names. */
    static Namespace namespaceOf(KubernetesClient client) {
        return Optional.ofNullable(
                        client.namespaces().withName(client.getNamespace()).get())
                .orElseThrow(() ->
                        new IllegalArgumentException("namespace \"" + client.getNamespace() + "\" does not exist"));
    }

    /** A name becomes part of a URL, where a slash would lead to another object. */
    static String checked(String kind, String name) {
        if (!name.matches(Form.DNS_LABEL.pattern().orElseThrow())) {
            throw new IllegalArgumentException(Json.write(name) + " is not a " + kind
                    + "'s name, which has only lower-case letters, digits and inner hyphens");
        }
        return name;
    }

    /** A parser's message quotes the file, which holds credentials, so it is left out. */
    private Config load() {
        if (kubeconfig != null && !kubeconfig.isFile()) {
            throw new IllegalArgumentException("no such kubeconfig: " + kubeconfig);
        }
        try {
            return kubeconfig == null ? Config.autoConfigure(context) : Config.fromKubeconfig(context, kubeconfig);
        } catch (RuntimeException e) {
            throw new IllegalArgumentException(
                    "cannot load the kubeconfig" + (kubeconfig == null ? "" : " " + kubeconfig)
                            + "; check it with: kubectl config view",
                    e);
        }
    }

    private Config config() {
        Config config = load();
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
        config.setNamespace(
                namespace == null
                        ? requireNonNullElse(config.getNamespace(), "default")
                        : checked("namespace", namespace));
        config.setRequestRetryBackoffLimit(0);
        return config;
    }
}
