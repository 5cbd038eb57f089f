package dev.tenantry.api;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.annotation.JsonIgnore;
import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.JsonNode;
import io.fabric8.kubernetes.client.CustomResource;
import java.util.Comparator;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A custom resource whose spec is read on its own, so that one unreadable object cannot stop a watch. */
@JsonIgnoreProperties(ignoreUnknown = true)
public abstract class TenantryResource<S, T> extends CustomResource<S, T> {
    private static final long serialVersionUID = 1L;

    /** For kinds whose names become label values or parts of keys. */
    static final String LABEL_NAME_RULE = "self.metadata.name.matches('^[a-z0-9]([-a-z0-9]{0,61}[a-z0-9])?$')";

    static final String LABEL_NAME_MESSAGE =
            "metadata.name must be at most 63 lower-case letters, digits and inner hyphens";

    /** One that is not stored yet is the youngest. Timestamps have whole seconds, so names break ties. */
    public static final Comparator<TenantryResource<?, ?>> OLDEST_FIRST =
            Comparator.<TenantryResource<?, ?>, String>comparing(resource ->
                            requireNonNullElse(resource.getMetadata().getCreationTimestamp(), "never"))
                    .thenComparing(TenantryResource::name);

    private final Class<S> specType;
    private final Class<T> statusType;
    private @Nullable String specProblem = "spec: is missing";

    protected TenantryResource(Class<S> specType, Class<T> statusType) {
        this.specType = specType;
        this.statusType = statusType;
    }

    public String name() {
        return getMetadata().getName();
    }

    public String namespace() {
        return getMetadata().getNamespace();
    }

    /** For a namespaced kind. */
    public String key() {
        return namespace() + "/" + name();
    }

    public long generation() {
        return requireNonNullElse(getMetadata().getGeneration(), 0L);
    }

    /** Why the stored spec cannot be read. There is no spec while this is present. */
    public Optional<String> specProblem() {
        return getSpec() == null ? Optional.ofNullable(specProblem) : Optional.empty();
    }

    public Optional<S> readableSpec() {
        return Optional.ofNullable(getSpec());
    }

    public Optional<T> reported() {
        return Optional.ofNullable(getStatus());
    }

    /** Takes over what the API server keeps of an object that this one replaces. */
    public void succeed(TenantryResource<?, ?> stored) {
        getMetadata().setUid(stored.getMetadata().getUid());
        getMetadata().setCreationTimestamp(stored.getMetadata().getCreationTimestamp());
        setStatus(statusType.cast(stored.getStatus()));
    }

    /** Whether the status already speaks of this generation. */
    @JsonIgnore
    public boolean isReportedOn() {
        return getStatus() instanceof Reported status && status.observedGeneration() == generation();
    }

    @JsonSetter("spec")
    void readSpec(JsonNode json) throws JsonProcessingException {
        try {
            setSpec(Json.MAPPER.treeToValue(json, specType));
        } catch (JsonMappingException e) {
            specProblem = "spec" + pathOf(e) + ": " + e.getOriginalMessage();
        }
    }

    @JsonSetter("status")
    void readStatus(JsonNode json) throws JsonProcessingException {
        try {
            setStatus(Json.MAPPER.treeToValue(json, statusType));
        } catch (JsonMappingException e) {
            setStatus(null); // The next reconcile writes a whole new one.
        }
    }

    private static String pathOf(JsonMappingException e) {
        return e.getPath().stream()
                .map(step -> step.getFieldName() == null ? "[" + step.getIndex() + "]" : "." + step.getFieldName())
                .collect(joining());
    }
}
