package dev.tenantry.api;

import com.fasterxml.jackson.annotation.JsonClassDescription;
import io.fabric8.crd.generator.annotation.AdditionalPrinterColumn;
import io.fabric8.generator.annotation.ValidationRule;
import io.fabric8.kubernetes.model.annotation.Categories;
import io.fabric8.kubernetes.model.annotation.Group;
import io.fabric8.kubernetes.model.annotation.ShortNames;
import io.fabric8.kubernetes.model.annotation.Version;

@Group(Keys.GROUP)
@Version(Keys.VERSION)
@ShortNames("ttn")
@Categories("tenantry")
@JsonClassDescription("A team that shares the cluster: its people, its namespaces and the rules in them.")
@ValidationRule(value = TenantryResource.LABEL_NAME_RULE, message = TenantryResource.LABEL_NAME_MESSAGE)
@AdditionalPrinterColumn(name = "Phase", jsonPath = ".status.phase")
@AdditionalPrinterColumn(name = "Ready", jsonPath = ".status.conditions[?(@.type==\"Ready\")].status")
@AdditionalPrinterColumn(name = "Reason", jsonPath = ".status.conditions[?(@.type==\"Ready\")].reason")
@AdditionalPrinterColumn(
        name = "Namespaces",
        jsonPath = ".status.namespaceCount",
        type = AdditionalPrinterColumn.Type.INTEGER)
@AdditionalPrinterColumn(name = "Display name", jsonPath = ".spec.displayName", priority = 1)
@AdditionalPrinterColumn(name = "Class", jsonPath = ".spec.className", priority = 1)
@AdditionalPrinterColumn(name = "Parent", jsonPath = ".spec.parent", priority = 1)
public final class Tenant extends TenantryResource<TenantSpec, TenantStatus> {
    private static final long serialVersionUID = 1L;

    public Tenant() {
        super(TenantSpec.class, TenantStatus.class);
    }
}
