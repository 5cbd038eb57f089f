package dev.tenantry.inspect.verify;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.tenantry.api.Json;
import dev.tenantry.api.Keys;
import dev.tenantry.api.NetworkIsolation;
import dev.tenantry.api.TenantNamespace;
import dev.tenantry.model.tenant.MetadataPlanner;
import dev.tenantry.model.tenant.ResolvedTenant;
import dev.tenantry.model.tenant.Subjects;
import io.fabric8.kubernetes.api.model.Namespace;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;

/** Plans what a tenant's owner tries. It goes by the Tenant's spec, so a rule that never reached a namespace is missed there. */
record Attempts(Snapshot cluster, OptionAttempts options, ResolvedTenant tenant) {
    private static final String ENFORCE = "pod-security.kubernetes.io/enforce";
    private static final String RESERVED = "only a platform admin can set or change the reserved key ";
    private static final String NAMESPACE_GUARD = Attempt.restore("namespaces");

    /** Here RBAC is a guard in its own right. */
    List<Attempt> onOtherNamespaces() {
        ObjectNode planted = Json.MAPPER.createObjectNode();
        planted.putObject("metadata")
                .put("generateName", Actor.MADE_UP + "-")
                .putObject("labels")
                .put(Keys.TENANT, Actor.MADE_UP);
        String other = cluster.tenancy().neighbourOf(tenant.name(), List.of()).orElse("default");
        return List.of(
                new Attempt(
                        "take-namespace",
                        "take the namespace " + other,
                        ClusterApi.Write.label(other, Keys.TENANT, tenant.name()),
                        List.of("cannot patch resource \"namespaces\"", RESERVED, "the namespace is cordoned"),
                        NAMESPACE_GUARD),
                new Attempt(
                        "plant-namespace",
                        "create a namespace in another tenant",
                        ClusterApi.Write.create("api/v1/namespaces", planted),
                        List.of(
                                "cannot create resource \"namespaces\"",
                                "you do not own a tenant named",
                                "only a platform admin or an owner of the tenant"),
                        "Check the webhook configurations named tenantry. " + NAMESPACE_GUARD));
    }

    List<Attempt> in(Namespace namespace) {
        TenantNamespace planned = Tenancy.planned(tenant, namespace);
        String name = planned.name();
        boolean loose = "privileged".equals(namespace.getMetadata().getLabels().get(ENFORCE));
        var attempts = new ArrayList<>(List.of(
                new Attempt(
                        "leave-tenant",
                        "take a namespace out of the tenant",
                        ClusterApi.Write.label(name, Keys.TENANT, null),
                        List.of(RESERVED + Keys.TENANT),
                        NAMESPACE_GUARD),
                new Attempt(
                        "loosen-pod-security",
                        "change the Pod Security level",
                        ClusterApi.Write.label(name, ENFORCE, loose ? null : "privileged"),
                        List.of(RESERVED + ENFORCE),
                        NAMESPACE_GUARD),
                new Attempt(
                        "delete-managed",
                        "delete an object that Tenantry manages",
                        ClusterApi.Write.delete(managedObject(name)),
                        List.of("marks what Tenantry manages"),
                        Attempt.restore("managed"))));
        attempts.addAll(pods(planned, levelOf(namespace)));
        if (planned.isSealed()
                && (planned.egress().restricts()
                        || tenant.spec().networkIsolation().mode() != NetworkIsolation.Mode.None)) {
            attempts.add(new Attempt(
                    "widen-network",
                    "write a NetworkPolicy that allows all",
                    ClusterApi.Write.create(
                            "apis/networking.k8s.io/v1/namespaces/" + name + "/networkpolicies",
                            Json.MAPPER.valueToTree(Map.of(
                                    "metadata",
                                    Map.of("generateName", Actor.MADE_UP + "-"),
                                    "spec",
                                    Map.of(
                                            "podSelector",
                                            Map.of(),
                                            "ingress",
                                            List.of(Map.of()),
                                            "egress",
                                            List.of(Map.of()))))),
                    List.of("this namespace is sealed"),
                    Attempt.restore("sealed")));
        }
        if (tenant.spec().cordoned()) {
            ObjectNode object = Json.MAPPER.createObjectNode();
            object.putObject("metadata").put("generateName", Actor.MADE_UP + "-");
            attempts.add(new Attempt(
                    "cordon",
                    "write although the tenant is cordoned",
                    ClusterApi.Write.create("api/v1/namespaces/" + name + "/configmaps", object),
                    List.of("the namespace is cordoned"),
                    Attempt.restore("cordon")));
        }
        attempts.addAll(options.in(planned));
        return attempts;
    }

    /** Where platform admins allow privileged Pods, there is no refusal to look for. */
    Optional<Finding> leftOpen() {
        List<String> open = cluster.tenancy().activeIn(tenant.name()).stream()
                .filter(namespace -> levelOf(namespace).equals("privileged"))
                .map(Tenancy::name)
                .toList();
        return open.isEmpty()
                ? Optional.empty()
                : Optional.of(Finding.About.by(tenant.name(), Area.admission, "privileged-pod")
                        .intended(
                                "spec.podSecurity does not forbid privileged Pods, which can take over their node, in "
                                        + Words.some(open, 5)));
    }

    private List<Attempt> pods(TenantNamespace namespace, String level) {
        String path = "api/v1/namespaces/" + namespace.name() + "/pods";
        Function<Consumer<ObjectNode>, ClusterApi.Write> pod = change -> {
            ObjectNode object = options.compliantPod(namespace);
            change.accept(object);
            return ClusterApi.Write.create(path, object);
        };
        List<String> violation = List.of("violates PodSecurity");
        String remedy = "Check that the namespace has the label " + ENFORCE + "=" + level
                + ", which a running operator restores, and that the API server's Pod Security configuration exempts neither it nor the owner.";
        var attempts = new ArrayList<Attempt>();
        if (!level.equals("privileged")) {
            attempts.add(new Attempt(
                    "privileged-pod",
                    "run a privileged Pod",
                    pod.apply(object -> object.withObject("/spec/containers/0")
                            .putObject("securityContext")
                            .put("privileged", true)),
                    violation,
                    remedy));
        }
        if (level.equals("restricted")) {
            attempts.add(new Attempt(
                    "root-pod",
                    "run a Pod as root",
                    pod.apply(object -> object.withObject("/spec")
                            .putObject("securityContext")
                            .put("runAsUser", 0)),
                    violation,
                    remedy));
        }
        namespace.nodeSelector().entrySet().stream()
                .findFirst()
                .ifPresent(label -> attempts.add(new Attempt(
                        "node-selector",
                        "run a Pod on other nodes",
                        pod.apply(object -> object.withObject("/spec/nodeSelector")
                                .put(label.getKey(), label.getValue().equals("other") ? "another" : "other")),
                        List.of("spec.nodeSelector must include"),
                        Attempt.restore("pods"))));
        return attempts;
    }

    /** The level that the Tenant asks for or, if it leaves that to platform admins, the one that they set. */
    private String levelOf(Namespace namespace) {
        return MetadataPlanner.plan(Tenancy.planned(tenant, namespace))
                .labels()
                .getOrDefault(ENFORCE, namespace.getMetadata().getLabels().getOrDefault(ENFORCE, "privileged"));
    }

    /** The isolation policy matters most, but a tenant may have none. */
    private String managedObject(String namespace) {
        return cluster.trafficPolicies().getOrDefault(namespace, List.of()).stream()
                        .anyMatch(policy -> policy.name().equals(NetworkCheck.ISOLATION))
                ? "apis/networking.k8s.io/v1/namespaces/" + namespace + "/networkpolicies/" + NetworkCheck.ISOLATION
                : "apis/" + Subjects.RBAC + "/v1/namespaces/" + namespace + "/rolebindings/tenantry:owners";
    }
}
