package dev.tenantry.runtime.cache;

import static java.net.HttpURLConnection.HTTP_NOT_FOUND;
import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.util.TokenBuffer;
import dev.tenantry.api.Json;
import dev.tenantry.common.ObjectKey;
import dev.tenantry.common.ResourceType;
import dev.tenantry.runtime.client.Digest;
import dev.tenantry.runtime.client.Query;
import dev.tenantry.runtime.client.RawClient;
import io.fabric8.kubernetes.client.KubernetesClientException;
import java.util.HashSet;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A watched copy of a kind that has no class here. Of each object it keeps only what its user makes of it. */
public final class ReducedWatch<K> extends Store<K> {
    private final ListWatch watch;
    private final Function<JsonNode, K> reduce;
    private volatile long seen;
    private volatile boolean running = true;

    ReducedWatch(RawClient raw, ResourceType type, Digest digest, Function<JsonNode, K> reduce) {
        this.reduce = reduce;
        watch = new ListWatch(raw, Query.all(type), digest, new Intake());
    }

    /** Returns once listeners have heard of every object, or throws if the kind cannot be listed. */
    public void start() {
        watch.list();
        var unused = watch.start();
    }

    /** The version up to which listeners have heard of everything. */
    public long seen() {
        return seen;
    }

    /** False, and empty, once the kind is no longer served in this version. */
    public boolean isRunning() {
        return running;
    }

    /** Listeners hear that every object is gone. */
    public void stop() {
        running = false;
        watch.close();
        keys().forEach(key -> set(key, null));
    }

    ListWatch watch() {
        return watch;
    }

    private final class Intake implements ListWatch.Sink {
        /** While a list comes in: the keys that it has yet to bring. */
        private @Nullable Set<String> unlisted;

        @Override
        public void listStarts() {
            unlisted = new HashSet<>(keys());
        }

        @Override
        public void put(TokenBuffer object) {
            take(object, true);
        }

        @Override
        public void remove(TokenBuffer object) {
            take(object, false);
        }

        @Override
        public void listEnds(long version) {
            requireNonNull(unlisted).forEach(key -> set(key, null));
            unlisted = null;
            reached(version);
        }

        @Override
        public void reached(long version) {
            seen = version;
        }

        @Override
        public boolean givesUp(KubernetesClientException refusal) {
            if (refusal.getCode() == HTTP_NOT_FOUND) {
                stop();
            }
            return !running;
        }

        private void take(TokenBuffer json, boolean exists) {
            JsonNode object = Json.MAPPER.convertValue(json, JsonNode.class);
            JsonNode metadata = object.path("metadata");
            String key = ObjectKey.keyOf(
                    metadata.path("namespace").textValue(),
                    metadata.path("name").asText());
            set(key, exists ? reduce.apply(object) : null);
            if (unlisted == null) {
                reached(metadata.path("resourceVersion").asLong());
            } else {
                unlisted.remove(key);
            }
        }
    }
}
