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
@ValidationRule(
        value = "self.metadata.name.matches('^[a-z0-9]([-a-z0-9]{0,61}[a-z0-9])?$')",
        message = "metadata.name must be at most 63 lower-case letters, digits and inner hyphens")
@AdditionalPrinterColumn(name = "Phase", jsonPath = ".status.phase")
@AdditionalPrinterColumn(name = "Ready", jsonPath = ".status.conditions[?(@.type==\"Ready\")].status")
@AdditionalPrinterColumn(name = "Reason", jsonPath = ".status.conditions[?(@.type==\"Ready\")].reason")
@AdditionalPrinterColumn(
        name = "Namespaces",
        jsonPath = ".status.namespaceCount",
        type = AdditionalPrinterColumn.Type.INTEGER)
@AdditionalPrinterColumn(name = "Display name", jsonPath = ".spec.displayName", priority = 1)
public final class Tenant extends TenantryResource<TenantSpec, TenantStatus> {
    private static final long serialVersionUID = 1L;

    public Tenant() {
        super(TenantSpec.class, TenantStatus.class);
    }
}
