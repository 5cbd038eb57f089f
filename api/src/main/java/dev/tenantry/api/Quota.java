package dev.tenantry.api;

import com.fasterxml.jackson.annotation.JsonInclude;
import io.fabric8.kubernetes.api.model.Quantity;
import java.util.Map;

public record Quota(
        @Field(value = "Limits, by the keys that a ResourceQuota takes.", max = 128, keys = Form.QUOTA_KEY)
        Map<String, Quantity> hard,

        @Field("Lets a dry run borrow from the tenant's other namespaces too, as Flux needs.")
        @JsonInclude(JsonInclude.Include.NON_DEFAULT)
        boolean moveOnDryRun) {
    public Quota(Map<String, Quantity> hard) {
        this(hard, false);
    }
}
