package dev.tenantry.model.quota;

import static java.util.stream.Collectors.toSet;

import dev.tenantry.api.Form;
import dev.tenantry.model.admission.Metadata;
import dev.tenantry.model.admission.Rules;
import dev.tenantry.model.tenant.ResolvedTenant;
import io.fabric8.kubernetes.api.model.Namespace;
import java.util.Set;

/** The labels that send a namespace's requests to the assist: one for each resource that its tenant's budget limits. */
public final class QuotaLabels {
    public static final String PREFIX = "quota." + Rules.PREFIX;

    private QuotaLabels() {}

    /** A tenant's only namespace has nobody to borrow from. */
    public static Metadata of(ResolvedTenant tenant, boolean hasSeveralNamespaces) {
        var metadata = Metadata.empty();
        if (hasSeveralNamespaces) {
            resources(tenant).forEach(resource -> metadata.labels().put(PREFIX + resource, "true"));
        }
        return metadata;
    }

    public static boolean areOn(Namespace namespace) {
        return namespace.getMetadata().getLabels().keySet().stream().anyMatch(key -> key.startsWith(PREFIX));
    }

    /** A key that can name no resource limits nothing, and must not spoil the webhooks of others. */
    public static Set<String> resources(ResolvedTenant tenant) {
        return Budget.of(tenant).keySet().stream()
                .flatMap(Charges::resourcesOf)
                .filter(resource ->
                        resource.matches(Form.DNS_SUBDOMAIN.pattern().orElseThrow()))
                .collect(toSet());
    }
}
