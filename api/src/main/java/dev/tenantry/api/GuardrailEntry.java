package dev.tenantry.api;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.databind.JsonNode;
import io.fabric8.generator.annotation.ValidationRule;
import java.util.List;
import org.jspecify.annotations.Nullable;

@ValidationRule(
        value = "has(self.rules) == has(self.validations)",
        message = "an entry of your own needs both rules and validations")
public record GuardrailEntry(
        @Field(value = "Deny refuses, Warn warns, Audit only leaves a record.", byDefault = "Deny", required = true)
        Enforcement enforcement,

        @Field("Settings, which expressions read as variables.params.") @Nullable
        JsonNode parameters,

        @Field(value = "The requests that an entry of your own judges.", min = 1, max = 16)
        List<Rule> rules,

        @Field(value = "What must hold for them.", min = 1, max = 16)
        List<Check> validations,

        @Field("For an entry of your own: an update passes a validation that the object failed already.")
        @JsonInclude(JsonInclude.Include.NON_DEFAULT)
        boolean allowExistingViolations) {

    /** It judges an update as it does a create. */
    public GuardrailEntry(
            Enforcement enforcement, @Nullable JsonNode parameters, List<Rule> rules, List<Check> validations) {
        this(enforcement, parameters, rules, validations, false);
    }

    public enum Enforcement {
        Deny,
        Warn,
        Audit,
        Disabled
    }

    public enum Operation {
        CREATE,
        UPDATE,
        DELETE,
        CONNECT,
        @JsonProperty("*")
        ALL
    }

    public record Rule(
            @Field(value = "API groups; \"\" is the core group, and * any.", required = true, min = 1, max = 16)
            List<String> apiGroups,

            @Field(value = "API versions; any if unset.", max = 16)
            List<String> apiVersions,

            @Field(value = "Resources, such as pods or deployments/scale, or *.", required = true, min = 1, max = 16)
            List<String> resources,

            @Field(value = "Operations.", required = true, min = 1, max = 4)
            List<Operation> operations) {}

    public record Check(
            @Field(
                    value = "CEL that must be true, over object, oldObject, request and variables.params.",
                    required = true,
                    form = Form.ANNOTATION_VALUE)
            String expression,

            @Field("What to say if it is not.") @Nullable String message,

            @Field(value = "The same, as CEL.", form = Form.ANNOTATION_VALUE) @Nullable
            String messageExpression) {}
}
