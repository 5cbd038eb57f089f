package dev.tenantry.model.audit;

import com.fasterxml.jackson.databind.JsonNode;
import dev.tenantry.common.ResourceType;

/** An object to judge as if it were being created. */
public record Examined(ResourceType type, JsonNode object, Origin origin) {
    public enum Origin {
        STORED,
        /** What a workload's controller would create. */
        TEMPLATE,
        /** A Pod from such a template. What was filled into it says nothing about its replacement, but its sidecars do. */
        REPLICA
    }

    /** Empty for a cluster-scoped object. */
    public String namespace() {
        return object.at(type.resource().equals("namespaces") ? "/metadata/name" : "/metadata/namespace")
                .asText();
    }

    boolean isPod() {
        return type.resource().equals("pods");
    }
}
