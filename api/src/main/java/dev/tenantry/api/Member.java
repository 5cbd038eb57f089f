package dev.tenantry.api;

import com.fasterxml.jackson.annotation.JsonInclude;
import io.fabric8.generator.annotation.ValidationRule;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

@ValidationRule(value = Principal.NAMESPACE_RULE, fieldPath = ".namespace", message = Principal.NAMESPACE_MESSAGE)
@ValidationRule(value = Principal.NAME_RULE, fieldPath = ".name", message = Principal.NAME_MESSAGE)
public record Member(
        @Field(value = "User, Group or ServiceAccount.", required = true)
        Principal.Kind kind,

        @Field(value = "The name that the API server knows it by.", required = true, form = Form.SUBJECT_NAME)
        String name,

        @Field(value = "The namespace of a ServiceAccount.", form = Form.DNS_LABEL) @Nullable
        String namespace,

        @Field(value = "ClusterRoles held in each namespace.", byDefault = "[view]", max = 32, form = Form.ROLE_NAME)
        List<String> clusterRoles,

        @Field(value = "Limits the access to these environments. Empty means all.", max = 16, form = Form.DNS_LABEL)
        List<String> environments,

        @Field("Lets it create namespaces in its environments, and delete those that it has created.")
        @JsonInclude(JsonInclude.Include.NON_DEFAULT)
        boolean selfService,

        @Field(value = "When its access ends, such as 2027-01-15T18:00:00Z.", form = Form.TIME)
        @ValidationRule(value = Times.RULE, message = Times.MESSAGE)
        @Nullable
        String expires)
        implements Principal {

    /** Without self-service, and without an end. */
    public Member(
            Principal.Kind kind,
            String name,
            @Nullable String namespace,
            List<String> clusterRoles,
            List<String> environments) {
        this(kind, name, namespace, clusterRoles, environments, false, null);
    }

    public Optional<Instant> end() {
        return Optional.ofNullable(expires).map(Times::parse);
    }
}
