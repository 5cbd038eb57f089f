package dev.tenantry.api;

import io.fabric8.generator.annotation.ValidationRule;
import java.util.List;
import java.util.Map;

public record ObjectMetadata(
        @Field(
                value = "The kinds, as plurals such as pods or certificates.cert-manager.io.",
                required = true,
                min = 1,
                max = 16,
                form = Form.RESOURCE)
        List<String> resources,

        @Field(
                value = "Labels to set. {{tenant.name}} and {{namespace}} are replaced in values.",
                max = 32,
                keys = Form.METADATA_KEY,
                form = Form.LABEL_TEMPLATE)
        @ValidationRule(value = OWN_KEYS_RULE, message = OWN_KEYS_MESSAGE)
        @ValidationRule(
                value = "self.all(k, size(self[k]) <= 63 || self[k].contains('{{'))",
                message = "a label value has at most 63 characters")
        Map<String, String> labels,

        @Field(
                value = "Annotations to set. {{tenant.name}} and {{namespace}} are replaced in values.",
                max = 32,
                keys = Form.METADATA_KEY,
                form = Form.ANNOTATION_VALUE)
        @ValidationRule(value = OWN_KEYS_RULE, message = OWN_KEYS_MESSAGE)
        Map<String, String> annotations,

        @Field(value = "Label and annotation keys that tenants may not set.", max = 64, form = Form.METADATA_KEY)
        List<String> forbiddenKeys,

        @Field(value = "The same, as RE2 expressions that match the whole key.", max = 16, form = Form.REGEX)
        List<String> forbiddenKeyPatterns) {

    static final String OWN_KEYS_RULE = "self.all(k, !k.matches('(^|[.])tenantry[.]dev/'))";
    static final String OWN_KEYS_MESSAGE = "keys under tenantry.dev/ cannot be set here";
}
