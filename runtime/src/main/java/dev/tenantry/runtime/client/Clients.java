package dev.tenantry.runtime.client;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.databind.DeserializationContext;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.deser.std.StringDeserializer;
import com.fasterxml.jackson.databind.module.SimpleModule;
import dev.tenantry.api.Json;
import dev.tenantry.common.Owned;
import dev.tenantry.runtime.kubeconfig.Connection;
import io.fabric8.kubernetes.api.model.ObjectMeta;
import io.fabric8.kubernetes.api.model.Status;
import io.fabric8.kubernetes.client.Config;
import io.fabric8.kubernetes.client.KubernetesClient;
import io.fabric8.kubernetes.client.KubernetesClientBuilder;
import io.fabric8.kubernetes.client.http.BasicBuilder;
import io.fabric8.kubernetes.client.http.HttpRequest;
import io.fabric8.kubernetes.client.http.Interceptor;
import io.fabric8.kubernetes.client.utils.KubernetesSerialization;
import java.io.IOException;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Makes clients that know Tenantry's kinds. */
public final class Clients {
    private Clients() {}

    /** For a person who waits: it fails at once, unless the server says when to ask again. */
    public static KubernetesClient forCommand(Connection connection) {
        Config config = config(connection);
        config.setRequestRetryBackoffLimit(0);
        return builder(config, leanMapper())
                .withHttpClientFactory(ConnectedHttp.factory(connection, RetryAfter.AS_KUBECTL))
                .build();
    }

    /**
     * For the operator. It skips {@code managedFields} as it reads, which are most of a small object's bytes.
     * {@code beforeWrite} runs before each request that could change something.
     */
    public static KubernetesClient forOperator(Connection connection, Runnable beforeWrite) {
        Config config = config(connection);
        // The controllers do the patient retrying; a worker or a webhook call should not be held for long.
        config.setRequestRetryBackoffLimit(2);
        // As long as the API server's own: on a busy one, compiling a policy can outlast the default.
        config.setRequestTimeout(60_000);
        var fence = new Interceptor() {
            @Override
            public void before(BasicBuilder builder, HttpRequest request, RequestTags tags) {
                if (!request.method().equals("GET")) {
                    beforeWrite.run();
                }
            }
        };
        return builder(config, leanMapper())
                .withHttpClientFactory(ConnectedHttp.factory(connection, RetryAfter.NEVER))
                .withHttpClientBuilderConsumer(http -> http.addOrReplaceInterceptor("fence", fence))
                .build();
    }

    /** The same, from settings that were made in code. */
    public static KubernetesClient lean(Config config) {
        config.setUserAgent(Owned.MANAGER);
        return builder(config, leanMapper()).build();
    }

    /** What fabric8 needs to build URLs, and what callers may ask a client about itself. */
    static Config config(Connection connection) {
        Config config = Config.empty();
        config.setMasterUrl(connection.server().url());
        config.setNamespace(connection.namespace());
        connection.impersonation().user().ifPresent(config::setImpersonateUsername);
        return config;
    }

    static ObjectMapper leanMapper() {
        return new ObjectMapper(Json.MAPPER.getFactory().copy())
                .addMixIn(ObjectMeta.class, WithoutManagedFields.class)
                .registerModule(new SimpleModule().addDeserializer(String.class, new SharedStrings()));
    }

    private static KubernetesClientBuilder builder(Config config, ObjectMapper mapper) {
        return new KubernetesClientBuilder().withConfig(config).withKubernetesSerialization(serialization(mapper));
    }

    static KubernetesSerialization serialization(ObjectMapper mapper) {
        // Kinds are registered as they are watched, not all up front. Status is how a watch says that it must relist.
        var serialization = new KubernetesSerialization(mapper, false);
        serialization.registerKubernetesResource("v1", "Status", Status.class);
        return serialization;
    }

    @JsonIgnoreProperties("managedFields")
    private interface WithoutManagedFields {}

    /** Thousands of cached objects repeat the same labels, kinds and rules. */
    private static final class SharedStrings extends StringDeserializer {
        private static final long serialVersionUID = 1L;

        /** Each shared text is looked at by every garbage collection, and these never repeat. */
        private static final Set<String> UNIQUE = Set.of("uid", "resourceVersion");

        @Override
        public @Nullable String deserialize(JsonParser parser, DeserializationContext context) throws IOException {
            String text = super.deserialize(parser, context);
            return text == null || UNIQUE.contains(requireNonNullElse(parser.currentName(), "")) ? text : text.intern();
        }
    }
}
