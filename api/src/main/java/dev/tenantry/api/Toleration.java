package dev.tenantry.api;

import io.fabric8.generator.annotation.ValidationRule;
import org.jspecify.annotations.Nullable;

@ValidationRule(
        value = "self.operator != 'Exists' || !has(self.value) || self.value == ''",
        fieldPath = ".value",
        message = "Exists takes no value")
@ValidationRule(
        value = "!has(self.tolerationSeconds) || has(self.effect) && self.effect == 'NoExecute'",
        fieldPath = ".tolerationSeconds",
        message = "needs the effect NoExecute")
public record Toleration(
        @Field(value = "The taint's key.", required = true, form = Form.METADATA_KEY)
        String key,

        @Field(value = "Equal compares the taint's value, and Exists takes any.", byDefault = "Equal", required = true)
        Operator operator,

        @Field(value = "The taint's value.", form = Form.LABEL_VALUE) @Nullable
        String value,

        @Field("The taint's effect; any if unset.") @Nullable
        Effect effect,

        @Field(
                value = "How long a Pod stays on a node after such a taint has appeared; for ever if unset.",
                max = Integer.MAX_VALUE)
        @Nullable
        Integer tolerationSeconds) {

    public enum Operator {
        Equal,
        Exists
    }

    public enum Effect {
        NoSchedule,
        PreferNoSchedule,
        NoExecute
    }
}
