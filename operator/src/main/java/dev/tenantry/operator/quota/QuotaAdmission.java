package dev.tenantry.operator.quota;

import dev.tenantry.common.Memo;
import dev.tenantry.common.Webhook;
import dev.tenantry.model.admission.Cel;
import dev.tenantry.model.quota.Charges;
import dev.tenantry.model.quota.QuotaLabels;
import dev.tenantry.model.tenant.ResolvedTenant;
import dev.tenantry.operator.admission.AdmissionSource;
import dev.tenantry.operator.provisioning.Wishes;
import dev.tenantry.runtime.cache.Store;
import io.fabric8.kubernetes.api.model.LabelSelector;
import io.fabric8.kubernetes.api.model.admissionregistration.v1.MutatingWebhook;
import io.fabric8.kubernetes.api.model.admissionregistration.v1.RuleWithOperations;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** One webhook for each resource that some budget limits. A label selects the namespaces whose budget does. */
final class QuotaAdmission implements AdmissionSource {
    private final Cel cel;
    private final Assist assist;
    private final Wishes resources;

    private final Memo<Set<String>, List<Webhook>> planned =
            new Memo<>(all -> all.stream().map(this::webhook).toList());

    QuotaAdmission(Cel cel, Store<ResolvedTenant> tenants, Assist assist) {
        this.cel = cel;
        this.assist = assist;
        resources = new Wishes(tenants, QuotaLabels::resources);
    }

    @Override
    public List<Webhook> webhooks() {
        return planned.get(resources.all());
    }

    @Override
    public void onChange(Runnable listener) {
        resources.onChange(listener);
    }

    private Webhook webhook(String resource) {
        MutatingWebhook spec = cel.load(QuotaAdmission.class, "assist-webhook.yaml", MutatingWebhook.class);
        spec.setName("quota." + resource);
        spec.setNamespaceSelector(new LabelSelector(List.of(), Map.of(QuotaLabels.PREFIX + resource, "true")));
        String[] parts = (resource + (resource.contains(".") ? "" : ".")).split("[.]", 2);
        var rules = new ArrayList<>(List.of(rule(parts[1], parts[0], "CREATE")));
        switch (resource) {
            case Charges.PODS -> rules.add(rule("", "pods/resize", "UPDATE"));
            case Charges.CLAIMS, Charges.SERVICES -> rules.add(rule("", resource, "UPDATE"));
            default -> {}
        }
        spec.setRules(rules);
        if (!resource.equals("resourcequotas")) {
            spec.setMatchConditions(List.of());
        }
        return new Webhook(Webhook.Phase.VALIDATING, spec, assist);
    }

    private static RuleWithOperations rule(String group, String resource, String operation) {
        return new RuleWithOperations(
                List.of(group), List.of("*"), List.of(operation), List.of(resource), "Namespaced");
    }
}
