package dev.tenantry.api;

import io.fabric8.generator.annotation.ValidationRule;
import java.util.List;
import org.jspecify.annotations.Nullable;

public record OptionTypeSpec(
        @Field("What is being chosen.") @Nullable String description,

        @Field(value = "Where the choice appears.", required = true, min = 1, max = 16)
        List<OptionField> fields,

        @Field("Objects that are named like the values. Missing ones show in a policy's status.") @Nullable
        Catalog catalog,

        @Field(
                "How values compare; exact if unset. The others are as for the built-in hostname, image and external-ip.")
        @Nullable
        ComparedAs comparison) {

    public enum ComparedAs {
        exact,
        hostname,
        image,
        cidr
    }

    /** Its values compare exactly. */
    public OptionTypeSpec(@Nullable String description, List<OptionField> fields, @Nullable Catalog catalog) {
        this(description, fields, catalog, null);
    }

    @ValidationRule(
            value = "!has(self.providerFrom) || !has(self.provider)",
            message = "takes provider or providerFrom, not both")
    public record OptionField(
            @Field(
                    value = "The provider that the field is for, if policies should tell them apart.",
                    form = Form.PROVIDER)
            @Nullable
            String provider,

            @Field(
                    value = "The API group; empty for the core group.",
                    byDefault = "''",
                    required = true,
                    form = Form.API_GROUP)
            String group,

            @Field(value = "The resource's plural name.", required = true, form = Form.DNS_LABEL)
            String resource,

            @Field(
                    value = "The path to a string. a.b[*].c walks a list, and a[\"b.c\"] names a key with dots.",
                    required = true,
                    form = Form.FIELD_PATH)
            @ValidationRule(value = "size(self.split('[*]')) <= 4", message = "a path walks at most three lists")
            String path,

            @Field("For a field that providers share: where an object says which one it is for.") @Nullable
            ProviderFrom providerFrom) {

        /** For one provider, or for none. */
        public OptionField(@Nullable String provider, String group, String resource, String path) {
            this(provider, group, resource, path, null);
        }
    }

    public record Catalog(
            @Field(
                    value = "The API group; empty for the core group.",
                    byDefault = "''",
                    required = true,
                    form = Form.API_GROUP)
            String group,

            @Field(value = "The resource's plural name.", required = true, form = Form.DNS_LABEL)
            String resource) {}
}
