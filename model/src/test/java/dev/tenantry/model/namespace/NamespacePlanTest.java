package dev.tenantry.model.namespace;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tenantry.api.Json;
import dev.tenantry.api.Keys;
import dev.tenantry.api.TenantNamespace;
import dev.tenantry.common.Installation;
import dev.tenantry.model.admission.Metadata;
import dev.tenantry.model.network.Destinations;
import dev.tenantry.testing.Yaml;
import io.fabric8.kubernetes.api.model.rbac.RoleBinding;
import io.fabric8.kubernetes.api.model.rbac.Subject;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NamespacePlanTest {

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {}                                       | {}                    | {enforce: baseline}
            {warn: restricted, version: v1.30}       | {}                    | {enforce: baseline, enforce-version: v1.30, warn: restricted, warn-version: v1.30}
            {enforce: privileged, audit: baseline}   | {enforce: restricted} | {enforce: restricted, audit: baseline}
            {enforce: restricted}                    | {enforce: Unmanaged}  | {}
            """)
    void podSecurityIsOverriddenFieldByField(String tenant, String environment, String expected) {
        var plan = plan("{podSecurity: %s, environments: [{name: e, podSecurity: %s}], defaultEnvironment: e}"
                .formatted(tenant, environment));
        var levels = Json.MAPPER.createObjectNode();
        plan.metadata().labels().forEach((key, value) -> {
            if (key.startsWith("pod-security.kubernetes.io/")) {
                levels.put(key.substring(key.indexOf('/') + 1), value);
            }
        });
        assertThat(levels).isEqualTo(Yaml.parse(expected));
    }

    @ParameterizedTest
    @CsvSource({
        "Tenant, tenantry.dev/tenant, solar",
        "Environment, tenantry.dev/tenant, solar",
        "Namespace, kubernetes.io/metadata.name, solar-a"
    })
    void theIsolationModeNamesTheNeighbours(String mode, String key, String value) {
        var peers = plan("networkIsolation: {mode: " + mode + "}")
                .networkPolicies()
                .get(0)
                .getSpec()
                .getIngress()
                .get(0)
                .getFrom();
        assertThat(peers.stream().map(peer -> peer.getNamespaceSelector().getMatchLabels()))
                .containsExactly(
                        Map.of(key, value), Map.of(Keys.SHARED_SERVICE, "true"), Map.of(Keys.SHARED_SERVICE, "true"));
    }

    @Test
    void thoseWhoHoldARoleShareOneBindingWhateverTheirOrder() {
        String people =
                "{owners: [{kind: User, name: %s, clusterRoles: [edit]}], members: [{kind: User, name: %s, clusterRoles: [edit]},"
                        + " {kind: User, name: a, clusterRoles: [edit]}]}";
        RoleBinding edit = plan(people.formatted("a", "b")).bindings().get(0);
        assertThat(edit.getSubjects()).extracting(Subject::getName).containsExactly("a", "b", "owners-of.solar");
        assertThat(plan(people.formatted("b", "a")).bindings().get(0)).isEqualTo(edit);
    }

    private static NamespacePlan plan(String spec) {
        return NamespacePlan.of(
                TenantNamespace.of(Yaml.tenant("solar", spec), "solar-a", Map.of()),
                Metadata.empty(),
                Optional.empty(),
                new Installation("system", "tenantry"),
                Destinations.UNKNOWN);
    }
}
