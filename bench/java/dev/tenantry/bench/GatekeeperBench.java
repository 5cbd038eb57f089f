package dev.tenantry.bench;

import java.time.Duration;
import java.util.List;

/** The four rules of {@link AdmissionBench} as one template for Gatekeeper's CEL engine. */
record GatekeeperBench(Peer gatekeeper, BareClient client, Table table) {
    void run() {
        var pods = new PodCreates(client);
        pods.prepare();
        pods.namespace("governed");
        client.merge(null, "api/v1/namespaces/" + PodCreates.PLAIN, """
                {"metadata": {"labels": {"admission.gatekeeper.sh/ignore": "true"}}}""");
        client.create(null, "apis/templates.gatekeeper.sh/v1/constrainttemplates", """
                {"apiVersion": "templates.gatekeeper.sh/v1", "kind": "ConstraintTemplate", "metadata": {"name": "fourrules"}, "spec": {
                  "crd": {"spec": {"names": {"kind": "FourRules"}}},
                  "targets": [{"target": "admission.k8s.gatekeeper.sh", "code": [{"engine": "K8sNativeValidation", "source": {
                    "generateVAP": false, "validations": [
                      {"expression": "object.spec.containers.all(c, ['ghcr.io/solar/', 'registry.k8s.io/'].exists(p, c.image.startsWith(p)))"},
                      {"expression": "object.spec.containers.all(c, c.imagePullPolicy == 'Always')"},
                      {"expression": "object.spec.priorityClassName in ['normal', 'low']"},
                      {"expression": "object.spec.runtimeClassName == 'runc'"}]}}]}]}}""");
        client.createOnceAllowed(null, "apis/constraints.gatekeeper.sh/v1beta1/fourrules", """
                {"apiVersion": "constraints.gatekeeper.sh/v1beta1", "kind": "FourRules", "metadata": {"name": "pods"}, "spec": {
                  "enforcementAction": "scoped", "scopedEnforcementActions": [{"action": "deny", "enforcementPoints": [{"name": "validation.gatekeeper.sh"}]}],
                  "match": {"kinds": [{"apiGroups": [""], "kinds": ["Pod"]}], "namespaces": ["governed"]}}}""");
        List<Duration> medians = pods.medians("governed");
        table.ratio("Gatekeeper: Pod create under four rules", medians.get(1), medians.get(0));
        generatePolicies(pods);
        gatekeeper.kill();
        pods.reportOutage(table, "Gatekeeper with generated policies", "governed");
    }

    /** Its webhooks are then taken away, so that the API server alone judges, as it does for Tenantry. */
    private void generatePolicies(PodCreates pods) {
        String template = "apis/templates.gatekeeper.sh/v1/constrainttemplates/fourrules";
        client.apply(
                null,
                template,
                client.template(template).toString().replace("\"generateVAP\":false", "\"generateVAP\":true"));
        client.merge(null, "apis/constraints.gatekeeper.sh/v1beta1/fourrules/pods", """
            {"spec": {"scopedEnforcementActions": [{"action": "deny", "enforcementPoints": [{"name": "vap.k8s.io"}]}]}}""");
        BareClient.until(
                () -> !client.names("apis/admissionregistration.k8s.io/v1/validatingadmissionpolicybindings")
                        .isEmpty(),
                "Gatekeeper generates no binding");
        client.delete("apis/admissionregistration.k8s.io/v1/mutatingwebhookconfigurations");
        client.delete("apis/admissionregistration.k8s.io/v1/validatingwebhookconfigurations");
        List<Duration> medians = pods.medians("governed");
        table.ratio("  with generated admission policies, and no webhook", medians.get(1), medians.get(0));
    }
}
