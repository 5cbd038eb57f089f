package dev.tenantry.api;

import com.fasterxml.jackson.annotation.JsonClassDescription;
import io.fabric8.crd.generator.annotation.AdditionalPrinterColumn;
import io.fabric8.kubernetes.model.annotation.Categories;
import io.fabric8.kubernetes.model.annotation.Group;
import io.fabric8.kubernetes.model.annotation.ShortNames;
import io.fabric8.kubernetes.model.annotation.Version;

@Group(Keys.GROUP)
@Version(Keys.VERSION)
@ShortNames("twaiver")
@Categories("tenantry")
@JsonClassDescription("An exception from policies or guardrails, for one tenant, that ends.")
@AdditionalPrinterColumn(name = "Tenant", jsonPath = ".spec.tenantRef.name")
@AdditionalPrinterColumn(name = "Expires", jsonPath = ".spec.expires")
@AdditionalPrinterColumn(name = "Ready", jsonPath = ".status.conditions[?(@.type==\"Ready\")].status")
@AdditionalPrinterColumn(name = "Reason", jsonPath = ".status.conditions[?(@.type==\"Ready\")].reason")
@AdditionalPrinterColumn(name = "Why", jsonPath = ".spec.reason", priority = 1)
public final class Waiver extends TenantryResource<WaiverSpec, BasicStatus> {
    private static final long serialVersionUID = 1L;

    public Waiver() {
        super(WaiverSpec.class, BasicStatus.class);
    }
}
