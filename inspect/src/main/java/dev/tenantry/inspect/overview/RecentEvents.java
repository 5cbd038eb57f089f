package dev.tenantry.inspect.overview;

import static java.util.Comparator.comparing;

import com.fasterxml.jackson.databind.JsonNode;
import dev.tenantry.common.Few;
import dev.tenantry.common.ObjectKey;
import dev.tenantry.common.Owned;
import dev.tenantry.common.ResourceType;
import dev.tenantry.model.tenant.ResolvedTenant;
import dev.tenantry.runtime.client.Digest;
import dev.tenantry.runtime.client.Query;
import dev.tenantry.runtime.client.RawClient;
import io.fabric8.kubernetes.api.model.Event;
import io.fabric8.kubernetes.client.KubernetesClient;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.stream.Stream;

/** The Events about a Tenant, and in its namespaces the warnings and Tenantry's own. The newest come first. */
public record RecentEvents(List<Happening> events, List<String> notShown) {
    private static final int MOST_NAMESPACES = 50;
    private static final int MOST = 100;
    private static final Digest DIGEST = Digest.EVERYTHING
            .onlyKeys("metadata", "creationTimestamp"::equals)
            .cutting("message", 1000)
            .cutting("reason", 128)
            .cutting("kind", 128)
            .cutting("name", 253);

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

    /** They come in the order of their names, so all are read, and the newest kept. */
    private static Optional<List<Happening>> list(KubernetesClient client, String namespace, String fields) {
        return Reads.ifAllowed(() -> {
            var newest = new PriorityQueue<Happening>(comparing(Happening::at));
            new RawClient(client)
                    .list(new Query(ResourceType.of(Event.class), namespace, "", fields, false), object -> {
                        newest.add(of(DIGEST.read(object, JsonNode.class)));
                        if (newest.size() > MOST) {
                            newest.remove();
                        }
                    });
            return List.copyOf(newest);
        });
    }

    private static Happening of(JsonNode event) {
        JsonNode about = event.path("involvedObject");
        String now = Instant.now().plusSeconds(60).toString();
        // Whoever writes an Event chooses its times, but for the one of its creation.
        String time = Stream.of("/series/lastObservedTime", "/lastTimestamp")
                .map(pointer -> event.at(pointer).asText())
                .filter(text -> text.matches("2[0-9]{3}-.*Z") && text.compareTo(now) < 0)
                .findFirst()
                .orElse(event.at("/metadata/creationTimestamp").asText());
        return new Happening(
                Instant.parse(time),
                event.path("type").asText().equals("Warning"),
                event.path("reason").asText(),
                about.path("kind").asText() + " "
                        + ObjectKey.keyOf(
                                about.path("namespace").textValue(),
                                about.path("name").asText()),
                event.path("message").asText(),
                event.at("/series/count").asInt(event.path("count").asInt(1)));
    }
}
