package dev.tenantry.api;

import com.fasterxml.jackson.annotation.JsonClassDescription;
import io.fabric8.crd.generator.annotation.AdditionalPrinterColumn;
import io.fabric8.kubernetes.model.annotation.Categories;
import io.fabric8.kubernetes.model.annotation.Group;
import io.fabric8.kubernetes.model.annotation.ShortNames;
import io.fabric8.kubernetes.model.annotation.Version;

@Group(Keys.GROUP)
@Version(Keys.VERSION)
@ShortNames("tpol")
@Categories("tenantry")
@JsonClassDescription(
        "Curates what tenants may choose: platform-wide, by a selector, for a tenant, or for one of its environments.")
@AdditionalPrinterColumn(name = "Scope", jsonPath = ".status.scope")
@AdditionalPrinterColumn(name = "Enforcement", jsonPath = ".spec.enforcement")
@AdditionalPrinterColumn(name = "Ready", jsonPath = ".status.conditions[?(@.type==\"Ready\")].status")
@AdditionalPrinterColumn(name = "Reason", jsonPath = ".status.conditions[?(@.type==\"Ready\")].reason")
@AdditionalPrinterColumn(
        name = "Namespaces",
        jsonPath = ".status.namespaceCount",
        type = AdditionalPrinterColumn.Type.INTEGER)
public final class TenantPolicy extends TenantryResource<TenantPolicySpec, TenantPolicyStatus> {
    private static final long serialVersionUID = 1L;

    public TenantPolicy() {
        super(TenantPolicySpec.class, TenantPolicyStatus.class);
    }
}
