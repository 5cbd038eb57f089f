package dev.tenantry.api;

import com.fasterxml.jackson.annotation.JsonClassDescription;
import io.fabric8.crd.generator.annotation.AdditionalPrinterColumn;
import io.fabric8.generator.annotation.ValidationRule;
import io.fabric8.kubernetes.model.annotation.Categories;
import io.fabric8.kubernetes.model.annotation.Group;
import io.fabric8.kubernetes.model.annotation.Plural;
import io.fabric8.kubernetes.model.annotation.ShortNames;
import io.fabric8.kubernetes.model.annotation.Version;

@Group(Keys.GROUP)
@Version(Keys.VERSION)
@Plural("tenantclasses")
@ShortNames("tclass")
@Categories("tenantry")
@JsonClassDescription("What many Tenants have in common. {{tenant.name}} is replaced in its names and values.")
@ValidationRule(value = TenantryResource.LABEL_NAME_RULE, message = TenantryResource.LABEL_NAME_MESSAGE)
@ValidationRule(
        value =
                "!has(self.spec.podSecurity) || !has(self.spec.podSecurity.enforce) || self.spec.podSecurity.enforce in ['baseline', 'restricted']",
        fieldPath = ".spec.podSecurity.enforce",
        message = "a class can only set baseline or restricted" + TenantClass.WHY)
@ValidationRule(
        value = "self.spec.networkIsolation.mode != 'None'",
        fieldPath = ".spec.networkIsolation.mode",
        message = "a class cannot set None" + TenantClass.WHY)
@ValidationRule(
        value = "self.spec.deletionPolicy != 'Delete'",
        fieldPath = ".spec.deletionPolicy",
        message = "a class can only set Retain or Prevent" + TenantClass.WHY)
@AdditionalPrinterColumn(
        name = "Tenants",
        jsonPath = ".status.tenantCount",
        type = AdditionalPrinterColumn.Type.INTEGER)
@AdditionalPrinterColumn(name = "Ready", jsonPath = ".status.conditions[?(@.type==\"Ready\")].status")
@AdditionalPrinterColumn(name = "Reason", jsonPath = ".status.conditions[?(@.type==\"Ready\")].reason")
public final class TenantClass extends TenantryResource<TenantSpec, TenantClassStatus> {
    private static final long serialVersionUID = 1L;

    static final String WHY =
            ", as a Tenant that chose the default cannot be told from one that chose nothing; set it in the Tenant";

    public TenantClass() {
        super(TenantSpec.class, TenantClassStatus.class);
    }
}
