package dev.tenantry.api;

import io.fabric8.kubernetes.api.model.apiextensions.v1.JSONSchemaProps;
import java.lang.reflect.RecordComponent;
import java.util.Map;
import java.util.stream.Stream;

/** Turns the schema of a Tenant's spec into that of a class. */
final class ClassSchema {
    private static final String PLACEHOLDER = "[{][{] *tenant[.]name *[}][}]";

    /** The forms that may hold the tenant's name, and what may stand around it. The operator checks the result. */
    private static final Map<Form, String> AROUND = Map.of(
            Form.DNS_LABEL,
            "[-a-z0-9]*",
            Form.NAME_PREFIX,
            "[-a-z0-9]*",
            Form.DNS_SUBDOMAIN,
            "[-a-z0-9.]*",
            Form.LABEL_VALUE,
            "[-A-Za-z0-9_.]*");

    private ClassSchema() {}

    static void fromTenants(JSONSchemaProps spec) {
        Stream.of(TenantSpec.class.getRecordComponents())
                .filter(component -> component.getAnnotation(Field.class).notInClasses())
                .map(RecordComponent::getName)
                .forEach(spec.getProperties()::remove);
        spec.getXKubernetesValidations().removeIf(rule -> rule.getRule().contains("self.parent"));
        spec.getXKubernetesValidations()
                .forEach(rule -> rule.setRule(rule.getRule().replace(TenantSpec.UNLESS_OF_A_CLASS, "")));
        allowPlaceholders(spec);
    }

    private static void allowPlaceholders(JSONSchemaProps schema) {
        AROUND.forEach((form, around) -> {
            if (form.pattern().orElseThrow().equals(schema.getPattern())) {
                schema.setPattern(
                        schema.getPattern().replace(")$", "|" + around + "(" + PLACEHOLDER + around + ")+)$"));
            }
        });
        schema.getXKubernetesValidations().stream()
                .filter(rule -> rule.getRule().equals(Principal.NAME_RULE))
                .forEach(rule -> rule.setRule("self.name.matches('" + PLACEHOLDER + "') || " + rule.getRule()));
        schema.getProperties().values().forEach(ClassSchema::allowPlaceholders);
        if (schema.getItems() != null) {
            allowPlaceholders(schema.getItems().getSchema());
        }
        if (schema.getAdditionalProperties() != null) {
            allowPlaceholders(schema.getAdditionalProperties().getSchema());
        }
    }
}
