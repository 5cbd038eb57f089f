package dev.tenantry.inspect.overview;

import static java.util.Comparator.comparing;
import static java.util.Objects.requireNonNullElse;

import dev.tenantry.common.Few;
import dev.tenantry.common.ObjectKey;
import dev.tenantry.common.Owned;
import dev.tenantry.model.tenant.ResolvedTenant;
import io.fabric8.kubernetes.api.model.Event;
import io.fabric8.kubernetes.api.model.ListOptionsBuilder;
import io.fabric8.kubernetes.api.model.ObjectReference;
import io.fabric8.kubernetes.client.KubernetesClient;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** The Events about a Tenant, and in its namespaces the warnings and Tenantry's own. The newest come first. */
public record RecentEvents(List<Happening> events, List<String> notShown) {
    private static final int MOST_NAMESPACES = 50;
    private static final int MOST = 100;
    private static final int LONGEST_MESSAGE = 1000;

    /** Kubernetes keeps the Events of cluster-scoped objects here. */
    private static final String HOME = "default";

    public record Happening(Instant at, boolean warning, String reason, String object, String message, int count) {}

    public static RecentEvents read(KubernetesClient client, ResolvedTenant tenant) {
        List<String> all = Place.namesIn(tenant);
        List<String> asked = all.stream().limit(MOST_NAMESPACES).toList();
        Optional<List<Happening>> own =
                list(client, HOME, "involvedObject.kind=Tenant,involvedObject.name=" + tenant.name());
        Map<String, List<Happening>> inside = Reads.each(
                asked,
                namespace -> list(client, namespace, "type=Warning")
                        .flatMap(warnings -> list(client, namespace, "type=Normal,source=" + Owned.MANAGER)
                                .map(notices -> Stream.concat(warnings.stream(), notices.stream())
                                        .toList())));
        List<String> refused = asked.stream()
                .filter(namespace -> !inside.containsKey(namespace))
                .toList();
        return new RecentEvents(
                Stream.concat(own.stream(), inside.values().stream())
                        .flatMap(List::stream)
                        .sorted(comparing(Happening::at).reversed())
                        .limit(MOST)
                        .toList(),
                Stream.of(
                                own.isPresent()
                                        ? ""
                                        : "those of the Tenant itself, as Events may not be listed in " + HOME,
                                refused.isEmpty() ? "" : "those in " + Few.of(refused) + ", which may not be listed",
                                all.size() == asked.size()
                                        ? ""
                                        : "those beyond the first " + MOST_NAMESPACES + " namespaces")
                        .filter(gap -> !gap.isEmpty())
                        .toList());
    }

    private static Optional<List<Happening>> list(KubernetesClient client, String namespace, String fields) {
        return Reads.ifAllowed(() -> client
                .v1()
                .events()
                .inNamespace(namespace)
                .list(new ListOptionsBuilder()
                        .withFieldSelector(fields)
                        .withLimit((long) MOST)
                        .build())
                .getItems()
                .stream()
                .map(RecentEvents::of)
                .toList());
    }

    private static Happening of(Event event) {
        String message = requireNonNullElse(event.getMessage(), "");
        ObjectReference about = event.getInvolvedObject();
        return new Happening(
                Instant.parse(requireNonNullElse(
                        event.getLastTimestamp(), event.getMetadata().getCreationTimestamp())),
                "Warning".equals(event.getType()),
                requireNonNullElse(event.getReason(), ""),
                requireNonNullElse(about.getKind(), "") + " "
                        + ObjectKey.keyOf(about.getNamespace(), requireNonNullElse(about.getName(), "")),
                message.substring(0, Math.min(message.length(), LONGEST_MESSAGE)),
                requireNonNullElse(event.getCount(), 1));
    }
}
