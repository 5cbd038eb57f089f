package dev.tenantry.model.tenant;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tenantry.api.Json;
import dev.tenantry.api.TenantClass;
import dev.tenantry.api.TenantSpec;
import dev.tenantry.common.Outcome;
import dev.tenantry.common.Owned;
import dev.tenantry.testing.Yaml;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ClassMergeTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            quota: {hard: {pods: '4', cpu: '1'}}          | quota: {hard: {pods: '6'}}        | /quota/hard           | {pods: '6', cpu: '1'} | quota.hard.pods
            quota: {hard: {pods: '4'}}                    | quota: {hard: {pods: '4'}}        | /quota/hard           | {pods: '4'}           |
            nodeSelector: {pool: '{{ tenant.name }}'}     | displayName: Solar                | /nodeSelector         | {pool: solar}         |
            podSecurity: {enforce: restricted}            | podSecurity: {enforce: baseline}  | /podSecurity/enforce  | restricted            |
            podSecurity: {enforce: restricted}            | podSecurity: {enforce: privileged} | /podSecurity/enforce | privileged            | podSecurity.enforce
            networkIsolation: {mode: Namespace, required: true} | networkIsolation: {mode: Tenant, required: false} | /networkIsolation | {mode: Namespace, required: true, allow: []} |
            deletionPolicy: Prevent                       | deletionPolicy: Retain            | /deletionPolicy       | Prevent               |
            owners: [{kind: User, name: a, clusterRoles: [admin]}] | owners: [{kind: User, name: a, clusterRoles: [view]}] | /owners | [{kind: User, name: a, clusterRoles: [view]}] | owners[User/a]
            owners: [{kind: User, name: a}]               | owners: [{kind: Group, name: a}]  | /owners/1/kind        | Group                 | owners[Group/a]
            namespaces: [{name: '{{tenant.name}}-a', labels: {x: y}}] | namespaces: [{name: solar-a}] | /namespaces | [{name: solar-a, labels: {x: y}}] |
            namespaceMetadata: {forbiddenKeys: [a]}       | namespaceMetadata: {forbiddenKeys: [b]} | /namespaceMetadata/forbiddenKeys | [a, b] | namespaceMetadata.forbiddenKeys
            data: {beta: true, list: [1]}                 | data: {beta: false}               | /data                 | {beta: false, list: [1]} | data.beta
            """)
    void theTenantIsLaidOverItsClass(String ofClass, String own, String pointer, String expected, String override) {
        ResolvedTenant tenant = resolve(ofClass, own);
        assertThat(Json.MAPPER.valueToTree(tenant.spec()).at(pointer)).isEqualTo(Yaml.parse(expected));
        assertThat(tenant.overrides())
                .containsExactlyElementsOf(Stream.ofNullable(override).toList());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            namespaces: [{name: '{{tenant.name}}-a'}, {name: solar-a}] | displayName: a        | has "solar-a" twice
            namespaces: [{name: '{{tenant.name}}-oooooooooooooooooooooooooooooooooooooooooooooooooooooooooo'}] | displayName: a | has 64 characters
            environments: [{name: dev}]                                | defaultEnvironment: a | spec.defaultEnvironment
            environments: [{name: dev}]                                | displayName: a        | spec.defaultEnvironment: is required
            displayName: a | namespaces: [{name: a, environment: qa}]                          | spec.namespaces: names an environment
            displayName: a | selfService: {environments: [qa]}                                 | spec.selfService.environments: names an environment
            displayName: a | secrets: [{name: a, from: {namespace: a, name: a}, environments: [qa]}] | spec.secrets: names an environment
            networkIsolation: {mode: Tenant, required: true} | networkIsolation: {mode: None}  | needs a mode other than None
            owners: [{kind: ServiceAccount, name: A_b, namespace: ci}] | displayName: a        | spec.owners: "A_b" is not a ServiceAccount's name
            quota: {hard: {pods: '1.5'}}                               | displayName: a        | spec.quota.hard.pods: must be a whole number
            environments: [{name: dev, namespaceQuota: {hard: {count/jobs.batch: 500m}}}] | defaultEnvironment: dev | spec.environments[dev].namespaceQuota.hard.count/jobs.batch: must be
            nodeSelector: {pool: '{{tenant.name}} pool'}               | displayName: a        | spec.nodeSelector["pool"] is not a valid
            nodeSelector: {'{{tenant.name}} key': a}                   | displayName: a        | the key of spec.nodeSelector["solar key"]
            limitRange: {limits: [{type: Container, max: {cpu: '1'}}]} | limitRange: {limits: [{type: Container, min: {cpu: '2'}}]} | must not be greater than max
            """)
    void aMergeThatIsInvalidAsAWholeHasNoSpec(String ofClass, String own, String problem) {
        assertThat(resolve(ofClass, own).specProblem()).get().asString().contains("with its class \"silver\"", problem);
    }

    @Test
    void whatIsJustWithinTheBoundsIsValid() {
        ResolvedTenant tenant = resolve("""
            environments: [{name: dev}], defaultEnvironment: dev, owners: [{kind: ServiceAccount, name: a, namespace: ci}, {kind: User, name: A_b}],
            namespaces: [{name: '{{tenant.name}}-%s', environment: dev}], quota: {hard: {pods: '2', cpu: 500m, a.io/requests.storage: 500m}},
            limitRange: {limits: [{type: Container, min: {cpu: '1', memory: 1Mi}, max: {cpu: '1'}}]}""".formatted("o".repeat(57)), "displayName: a");

        assertThat(tenant.state()).isEqualTo(Outcome.DONE);
    }

    @Test
    void aMemberOfAnUnknownEnvironmentIsReportedAndHoldsNothingUp() {
        ResolvedTenant tenant = resolve("displayName: a", "members: [{kind: User, name: a, environments: [qa]}]");

        assertThat(tenant.specProblem()).isEmpty();
        assertThat(tenant.state().message()).contains("spec.members: names an environment");
    }

    @Test
    void aChangeThatTheTenantOverridesIsNoChange() {
        String own = "quota: {hard: {pods: '6'}}";
        assertThat(resolve("quota: {hard: {pods: '4'}}", own).revision())
                .isEqualTo(resolve("quota: {hard: {pods: '5'}}", own).revision())
                .isNotEqualTo(resolve("quota: {hard: {cpu: '5'}}", own).revision());
    }

    private static ResolvedTenant resolve(String ofClass, String own) {
        var shared = new TenantClass();
        shared.setMetadata(Owned.named("silver"));
        shared.setSpec(Json.MAPPER.convertValue(
                Json.MAPPER
                        .valueToTree(Yaml.tenant("silver", "{" + ofClass + "}"))
                        .path("spec"),
                TenantSpec.class));
        return ResolvedTenant.of(
                Yaml.tenant("solar", "{className: silver, " + own + "}"), Fleet.of(List.of(shared), List.of()));
    }
}
