package dev.tenantry.cli;

import dev.tenantry.api.Form;
import dev.tenantry.api.Json;
import dev.tenantry.api.Keys;
import dev.tenantry.runtime.client.Clients;
import dev.tenantry.runtime.kubeconfig.Connection;
import dev.tenantry.runtime.kubeconfig.Kubeconfig;
import io.fabric8.kubernetes.api.model.Namespace;
import io.fabric8.kubernetes.client.KubernetesClient;
import io.fabric8.kubernetes.client.KubernetesClientException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** kubectl's flags, for commands that talk to a cluster. */
final class ClusterFlags {
    @Option(names = "--kubeconfig", paramLabel = "FILE", description = "Default: $KUBECONFIG, else ~/.kube/config.")
    private @Nullable Path kubeconfig;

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

    private @Nullable Kubeconfig files;

    /** Runs a command's work, and turns the client's failures into one line that names the cause. */
    <T> T withClient(Function<KubernetesClient, T> work) {
        Connection connection = connection();
        try (KubernetesClient client = Clients.forCommand(connection)) {
            return work.apply(client);
        } catch (KubernetesClientException e) {
            throw new IllegalStateException(ClusterFailures.describe(e, connection.server()), e);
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

    /** The context keeps its name in a gateway's kubeconfig, so that prompts and k9s still show which cluster it is. */
    String contextName() {
        return files().contextName(context).orElse(Main.NAME);
    }

    Connection connection() {
        Connection connection = files().connect(context, user, groups);
        return namespace == null ? connection : connection.in(checked("namespace", namespace));
    }

    private Kubeconfig files() {
        if (files == null) {
            files = Kubeconfig.load(kubeconfig, System.getenv());
        }
        return files;
    }
}
