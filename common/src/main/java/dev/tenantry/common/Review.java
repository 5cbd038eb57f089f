package dev.tenantry.common;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.databind.JsonNode;
import dev.tenantry.api.Json;
import io.fabric8.kubernetes.api.model.ObjectMeta;
import org.jspecify.annotations.Nullable;

/** The request in an AdmissionReview. */
public record Review(
        @JsonProperty(required = true) String uid,
        @JsonProperty(required = true) String operation,
        @JsonProperty(required = true) Caller userInfo,
        @JsonProperty(required = true) Target resource,
        @Nullable String namespace,
        JsonNode object,
        JsonNode oldObject,
        JsonNode options,
        boolean dryRun) {

    public record Target(String group, String version, String resource) {}

    public <T> T objectAs(Class<T> type) {
        return Json.MAPPER.convertValue(object, type);
    }

    public ObjectMeta metadata() {
        return Json.MAPPER.convertValue(object.required("metadata"), ObjectMeta.class);
    }
}
