package dev.tenantry.runtime.cache;

import static dev.tenantry.testing.Cluster.ADMIN;
import static dev.tenantry.testing.Cluster.CLUSTER;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tenantry.runtime.client.Clients;
import dev.tenantry.runtime.client.RawClient;
import dev.tenantry.testing.Team;
import io.fabric8.kubernetes.api.model.ConfigMap;
import io.fabric8.kubernetes.api.model.ConfigMapBuilder;
import io.fabric8.kubernetes.client.KubernetesClient;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.LinkedBlockingQueue;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(180)
class OwnWritesIT {
    private final Team team = Team.next();
    private final KubernetesClient client = Clients.lean(CLUSTER.controlPlane().adminConfig());
    private final Caches caches = new Caches(new RawClient(client), Map.of());
    private final Cache<ConfigMap> cache = caches.named(team.main(), "note", ConfigMap.class);
    private final OwnWrites<ConfigMap> own = new OwnWrites<>(cache);
    private final BlockingQueue<String> news = new LinkedBlockingQueue<>();

    @BeforeEach
    void makeANote() {
        ADMIN.create(team.namespace("main"), "{}").allowed();
        cache.create(note("first"));
        own.onNews((before, after) ->
                news.add(after == null ? "gone" : after.getData().get("text")));
    }

    @AfterEach
    void close() {
        caches.close();
        client.close();
    }

    @Test
    void aWatchBringsEveryChangeButTheExpectedOne() throws InterruptedException {
        cache.start();
        var written = new CompletableFuture<Void>();
        cache.onChange(any -> written.join()); // Keeps the watch behind the answers.

        cache.update(note("second"));
        cache.update(note("before"));
        own.expect(cache.update(note("own")));
        cache.update(note("after"));
        client.resource(note("")).delete();
        written.complete(null);

        for (String expected : new String[] {"first", "second", "before", "after", "gone"}) {
            assertThat(news.take()).isEqualTo(expected);
        }
    }

    @Test
    void aListIsNewsEvenIfItEndsWithTheExpectedWrite() {
        own.expect(cache.update(note("own")));

        cache.start();

        assertThat(news).containsExactly("own");
    }

    private ConfigMap note(String text) {
        return new ConfigMapBuilder()
                .withNewMetadata()
                .withNamespace(team.main())
                .withName("note")
                .endMetadata()
                .withData(Map.of("text", text))
                .build();
    }
}
