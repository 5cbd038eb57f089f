package dev.tenantry.runtime.kubeconfig;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The files that kubectl would read, merged. The first file to name a thing gives all of it. */
public final class Kubeconfig {
    private final Variables environment;
    private final Map<String, NamedEntry> contexts = new HashMap<>();
    private final Map<String, NamedEntry> clusters = new HashMap<>();
    private final Map<String, NamedEntry> users = new HashMap<>();
    private Optional<String> currentContext = Optional.empty();

    private Kubeconfig(Variables environment) {
        this.environment = environment;
    }

    /** A file that {@code --kubeconfig} names is the only one, and must exist. */
    public static Kubeconfig load(@Nullable Path named, Map<String, String> variables) {
        var merged = new Kubeconfig(new Variables(variables));
        if (named == null || named.toString().isEmpty()) {
            merged.usualFiles().filter(Files::exists).forEach(merged::add);
        } else if (Files.exists(named)) {
            merged.add(named);
        } else {
            throw new KubeconfigException("no such kubeconfig: " + named);
        }
        return merged;
    }

    /** The current context, or else the Pod's ServiceAccount. */
    public Connection connect() {
        return connect(null, null, List.of());
    }

    /** Takes kubectl's {@code --context}, {@code --as} and {@code --as-group}. No login plugin runs yet. */
    public Connection connect(@Nullable String contextName, @Nullable String as, List<String> asGroups) {
        Optional<InCluster> pod = InCluster.detect(environment);
        Optional<NamedEntry> context = contextName(contextName).map(name -> find(contexts, "context", name));
        NamedEntry cluster = context.flatMap(chosen -> chosen.text("cluster"))
                .map(name -> find(clusters, "cluster", name))
                .or(() -> pod.map(InCluster::cluster))
                .orElseThrow(
                        () -> new KubeconfigException("no cluster is configured; set KUBECONFIG or pass --kubeconfig"));
        Optional<NamedEntry> user =
                context.flatMap(chosen -> chosen.text("cluster")).isPresent()
                        ? context.flatMap(chosen -> chosen.text("user")).map(users::get)
                        : pod.map(InCluster::user);
        Server server = Server.of(cluster, environment);
        return new Connection(
                server,
                // Like kubectl, it never sends a credential in the clear.
                user.filter(known -> server.usesTls())
                        .map(known -> Users.credentials(known, cluster, environment))
                        .orElseGet(() -> new Credentials(() -> Login.NONE)),
                Impersonation.of(user, as, asGroups),
                context.flatMap(chosen -> chosen.text("namespace"))
                        .or(() -> pod.flatMap(InCluster::namespace))
                        .orElse("default"));
    }

    /** The one that was asked for, or else the current one. */
    public Optional<String> contextName(@Nullable String asked) {
        return Optional.ofNullable(asked).filter(name -> !name.isEmpty()).or(() -> currentContext);
    }

    private Stream<Path> usualFiles() {
        String home = environment.first("HOME").orElse(System.getProperty("user.home"));
        return environment
                .first("KUBECONFIG")
                .map(list -> Stream.of(list.split(File.pathSeparator))
                        .filter(name -> !name.isEmpty())
                        .map(Path::of))
                .orElseGet(() -> Stream.of(Path.of(home, ".kube", "config")));
    }

    private void add(Path file) {
        var whole = new NamedEntry("the kubeconfig " + file, "", file, KubeconfigFile.read(file));
        currentContext = currentContext.or(() -> whole.text("current-context"));
        addAll(whole, "context", contexts);
        addAll(whole, "cluster", clusters);
        addAll(whole, "user", users);
    }

    private static void addAll(NamedEntry whole, String kind, Map<String, NamedEntry> merged) {
        var seen = new HashSet<String>();
        for (JsonNode item : whole.list(kind + "s")) {
            String name = item.path("name").asText("");
            if (!seen.add(name)) {
                throw whole.problem("has two %ss named \"%s\"".formatted(kind, name));
            }
            merged.putIfAbsent(name, NamedEntry.named(kind, name, whole.file(), item.path(kind)));
        }
    }

    private static NamedEntry find(Map<String, NamedEntry> entries, String kind, String name) {
        return Optional.ofNullable(entries.get(name))
                .orElseThrow(() -> new KubeconfigException("the kubeconfig has no %s \"%s\"".formatted(kind, name)));
    }
}
