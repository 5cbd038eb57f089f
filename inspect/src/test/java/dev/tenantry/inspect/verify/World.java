package dev.tenantry.inspect.verify;

import static java.util.stream.Collectors.groupingBy;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.tenantry.api.EnforcementReason;
import dev.tenantry.api.Tenant;
import dev.tenantry.api.TenantStatus;
import dev.tenantry.model.tenant.ResolvedTenant;
import dev.tenantry.model.tenant.Subjects;
import dev.tenantry.testing.Ref;
import dev.tenantry.testing.Yaml;
import io.fabric8.kubernetes.api.model.Namespace;
import io.fabric8.kubernetes.api.model.rbac.PolicyRule;
import io.fabric8.kubernetes.api.model.rbac.Subject;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** A snapshot that is put together by hand, for the checks that need no API server. Objects are YAML. */
final class World {
    private final List<ResolvedTenant> tenants = new ArrayList<>();
    private final List<Namespace> namespaces = new ArrayList<>();
    private final List<Grant> grants = new ArrayList<>();
    private final List<TrafficPolicy> policies = new ArrayList<>();
    private final List<Endpoint> pods = new ArrayList<>();

    /** With one namespace of the same name, and evidence of enforcement. */
    World tenant(String name, String spec) {
        Tenant tenant = Yaml.tenant(name, spec);
        tenant.setStatus(new TenantStatus(1, null, List.of(), 1, null, true, EnforcementReason.Enforcing, List.of()));
        tenants.add(ResolvedTenant.of(tenant));
        return namespace(name, name, "");
    }

    World namespace(String tenant, String name, String labels) {
        namespaces.add(Yaml.parse("""
                metadata:
                  name: %2$s
                  labels: {tenantry.dev/tenant: %1$s, kubernetes.io/metadata.name: %2$s, %3$s}
                  annotations: {rules.tenantry.dev/provisioned: %1$s/}
                """.formatted(tenant, name, labels), Namespace.class));
        return this;
    }

    /** Unless the spec says otherwise, it is for ingress to all Pods. */
    World policy(String namespace, String name, String spec) {
        var whole = (ObjectNode) Yaml.parse("{podSelector: {}, policyTypes: [Ingress]}");
        whole.setAll((ObjectNode) Yaml.parse(spec));
        policies.add(TrafficPolicy.of(Ref.in(namespace, "NetworkPolicy", name).with("spec: " + whole)));
        return this;
    }

    World pod(String namespace, String name, String yaml) {
        Endpoint.of(Ref.in(namespace, "Pod", name).with(yaml)).ifPresent(pods::add);
        return this;
    }

    World grant(String namespace, String name, String subject, String rule, boolean byPlatform) {
        grants.add(new Grant(
                namespace,
                name,
                Subjects.clusterRole("role"),
                List.of(Yaml.parse(rule, PolicyRule.class)),
                List.of(Yaml.parse(subject, Subject.class)),
                byPlatform));
        return this;
    }

    Snapshot snapshot() {
        return new Snapshot(
                new Tenancy(tenants, namespaces),
                grants,
                policies.stream().collect(groupingBy(TrafficPolicy::namespace)),
                pods.stream().collect(groupingBy(Endpoint::namespace)),
                Map.of(),
                List.of(),
                List.of(),
                List.of(),
                List.of(),
                Map.of());
    }

    List<Finding> network(String only) {
        try (var workers = quietWorkers()) {
            return new NetworkCheck(snapshot())
                    .run(
                            tenants.stream()
                                    .filter(tenant ->
                                            only == null || tenant.name().equals(only))
                                    .toList(),
                            only,
                            workers);
        }
    }

    List<Finding> access(Authorizer authorizer) {
        try (var workers = quietWorkers()) {
            return new AccessCheck(snapshot(), authorizer)
                    .run(tenants.stream().map(ResolvedTenant::name).toList(), workers);
        }
    }

    private static Workers quietWorkers() {
        return new Workers(InstantSource.system(), state -> {});
    }
}
