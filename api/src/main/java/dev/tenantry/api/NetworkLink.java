package dev.tenantry.api;

import com.fasterxml.jackson.annotation.JsonClassDescription;
import io.fabric8.crd.generator.annotation.AdditionalPrinterColumn;
import io.fabric8.generator.annotation.ValidationRule;
import io.fabric8.kubernetes.api.model.Namespaced;
import io.fabric8.kubernetes.model.annotation.Categories;
import io.fabric8.kubernetes.model.annotation.Group;
import io.fabric8.kubernetes.model.annotation.ShortNames;
import io.fabric8.kubernetes.model.annotation.Version;

@Group(Keys.GROUP)
@Version(Keys.VERSION)
@ShortNames("tlink")
@Categories("tenantry")
@JsonClassDescription("Lets other tenants connect to some Pods and ports of this namespace.")
@AdditionalPrinterColumn(name = "From", jsonPath = ".spec.from[*].tenant")
@AdditionalPrinterColumn(name = "Ready", jsonPath = ".status.conditions[?(@.type==\"Ready\")].status")
@AdditionalPrinterColumn(name = "Reason", jsonPath = ".status.conditions[?(@.type==\"Ready\")].reason")
@ValidationRule(value = "size(self.metadata.name) <= 200", message = "the name has at most 200 characters")
public final class NetworkLink extends TenantryResource<NetworkLinkSpec, BasicStatus> implements Namespaced {
    private static final long serialVersionUID = 1L;

    public NetworkLink() {
        super(NetworkLinkSpec.class, BasicStatus.class);
    }
}
