package dev.tenantry.api;

import io.fabric8.generator.annotation.ValidationRule;
import java.util.List;
import org.jspecify.annotations.Nullable;

public record ProviderFrom(
        @Field(
                value = "The path to the provider's name, or with a lookup to the name of the object that has it.",
                required = true,
                form = Form.FIELD_PATH)
        @ValidationRule(value = ONE_FIELD, message = NO_LIST)
        String path,

        @Field(
                value = "The providers that policies can tell apart. All others count as having none.",
                required = true,
                min = 1,
                max = 8,
                form = Form.PROVIDER)
        List<String> providers,

        @Field("The kind of object that the path refers to.") @Nullable
        Lookup lookup) {
    static final String ONE_FIELD = "!self.contains('[*]')";
    static final String NO_LIST = "cannot walk a list";

    public record Lookup(
            @Field(
                    value = "The API group; empty for the core group.",
                    byDefault = "''",
                    required = true,
                    form = Form.API_GROUP)
            String group,

            @Field(value = "The resource's plural name.", required = true, form = Form.DNS_LABEL)
            String resource,

            @Field(value = "The path to the provider's name in it.", required = true, form = Form.FIELD_PATH)
            @ValidationRule(value = ONE_FIELD, message = NO_LIST)
            String path,

            @Field(
                    value =
                            "The path to its namespace, in the object that refers to it. Without one there, the same namespace.",
                    form = Form.FIELD_PATH)
            @ValidationRule(value = ONE_FIELD, message = NO_LIST)
            @Nullable
            String namespacePath) {}
}
