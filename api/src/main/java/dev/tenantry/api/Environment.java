package dev.tenantry.api;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import io.fabric8.generator.annotation.ValidationRule;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

public record Environment(
        @Field(value = "The value of the tenantry.dev/environment label.", required = true, form = Form.DNS_LABEL)
        String name,

        @Field("Overrides the tenant's, key by key.") @Nullable
        Quota namespaceQuota,

        @Field("Replaces the tenant's.") @Nullable Limits limitRange,

        @Field("Overrides the tenant's, field by field.") @Nullable
        PodSecurity podSecurity,

        @Field(
                value = "Overrides the tenant's, key by key.",
                max = 32,
                keys = Form.METADATA_KEY,
                form = Form.LABEL_VALUE)
        Map<String, String> nodeSelector,

        @Field("Overrides the tenant's, key by key. Forbidden keys add up.") @Nullable
        NamespaceMetadata namespaceMetadata,

        @Field(value = "Replace the tenant's, unless there are none.", max = 16)
        @JsonInclude(JsonInclude.Include.NON_EMPTY)
        List<Toleration> tolerations,

        @Field(
                value = "How long a namespace lasts that self-service makes here, such as 72h or 3d.",
                form = Form.LIFETIME)
        @ValidationRule(value = Durations.LIFETIME_RULE, message = Durations.LIFETIME_MESSAGE)
        @Nullable
        String expiresAfter,

        @Field("Overrides the tenant's networkIsolation.egress, field by field.") @Nullable
        Egress egress,

        @Field(value = "Replace the tenant's networkIsolation.peers.", max = 64, form = Form.DNS_LABEL)
        @JsonSetter(nulls = Nulls.SET)
        @Nullable
        List<String> peers,

        @Field("Seals this environment, as networkIsolation.sealed does all.")
        @JsonInclude(JsonInclude.Include.NON_DEFAULT)
        boolean sealed) {

    /** Without the fields from tolerations on. */
    public Environment(
            String name,
            @Nullable Quota namespaceQuota,
            @Nullable Limits limitRange,
            @Nullable PodSecurity podSecurity,
            Map<String, String> nodeSelector,
            @Nullable NamespaceMetadata namespaceMetadata) {
        this(
                name,
                namespaceQuota,
                limitRange,
                podSecurity,
                nodeSelector,
                namespaceMetadata,
                List.of(),
                null,
                null,
                null,
                false);
    }
}
