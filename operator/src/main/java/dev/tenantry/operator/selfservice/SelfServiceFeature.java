package dev.tenantry.operator.selfservice;

import dev.tenantry.common.Webhook;
import dev.tenantry.model.tenant.KeptBack;
import dev.tenantry.model.tenant.ReferredNamespaces;
import dev.tenantry.operator.provisioning.Tenants;
import dev.tenantry.operator.wiring.Wiring;
import io.fabric8.kubernetes.api.model.admissionregistration.v1.MutatingWebhook;
import java.util.List;
import java.util.Optional;

/** Lets owners create namespaces. */
public final class SelfServiceFeature {
    private static final String WEBHOOK = "self-service-webhook.yaml";

    private SelfServiceFeature() {}

    public static void declare(Wiring wiring) {
        Tenants tenants = wiring.tenants();
        var ledger = new NamespaceLedger(wiring);
        wiring.provisioning().addToTenants(ledger);
        wiring.provisioning().addToTenants(new SelfServiceBindings(wiring));

        var byPrefix = tenants.all().index("prefix", tenant -> tenant.selfServicePrefix().stream());
        var byReferred = tenants.all().index("referred", ReferredNamespaces::byAdmins);
        var byLeads = tenants.all().index("referred by leads", ReferredNamespaces::byLeads);
        KeptBack keptBack = KeptBack.byPatterns(wiring.settings().keptBackNames)
                .or(KeptBack.byTenants(
                        prefix -> !byPrefix.get(prefix).isEmpty(),
                        name -> !tenants.declaring(name).isEmpty()
                                || !byReferred.get(name).isEmpty()))
                .or(KeptBack.byTrust(name -> byLeads.get(name).stream().map(team -> Optional.of(team.name()))))
                .or(wiring.provisioning().keptBack());
        var handler = new SelfServiceHandler(wiring.platform(), tenants, keptBack, ledger);
        MutatingWebhook spec = wiring.cel().load(SelfServiceFeature.class, WEBHOOK, MutatingWebhook.class);
        wiring.admit(
                List.of(),
                new Webhook(Webhook.Phase.MUTATING, spec, handler::label),
                new Webhook(Webhook.Phase.VALIDATING, spec, handler::count));
    }
}
