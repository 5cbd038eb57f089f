package dev.tenantry.cli.importer;

import static dev.tenantry.cli.importer.Imported.capsule;
import static dev.tenantry.cli.importer.Imported.tenant;
import static dev.tenantry.cli.importer.Remark.Severity.dropped;
import static java.util.stream.Collectors.joining;

import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class TenantImportTest {
    private static final String PER_NAMESPACE = "GlobalTenantResource";

    @Test
    void aPlainTenantGetsNoneOfTenantrysStricterDefaults() {
        tenant("owners: [{kind: User, name: alice}]")
                .has("Tenant", "/spec", """
                        owners: [{kind: User, name: alice, clusterRoles: [admin]}]
                        selfService: {prefix: ""}
                        podSecurity: {enforce: Unmanaged}
                        networkIsolation: {mode: None}
                        namespaceMetadata: {labels: {capsule.clastix.io/tenant: solar}}
                        """)
                .option("external-ip", "{mode: allowList, values: [0.0.0.0/0, '::/0']}")
                .loses();
    }

    @Test
    void theTenantsOwnChoiceOfPrefixBeatsTheConfigurations() {
        String forced = capsule("CapsuleConfiguration", "name: default", "forceTenantPrefix: true");
        tenant("namespaceOptions: {quota: 3}", forced)
                .has("Tenant", "/spec/selfService", "{prefix: solar-, maxNamespaces: 3}");
        tenant("forceTenantPrefix: false", forced).has("Tenant", "/spec/selfService", "{prefix: ''}");
        tenant("forceTenantPrefix: true").has("Tenant", "/spec/selfService", "{prefix: solar-}");
    }

    @Test
    void ownersAreGatheredSplitAndRidOfCapsulesRoles() {
        tenant(
                        """
                owners:
                  - {kind: ServiceAccount, name: "system:serviceaccount:gitops:flux", clusterRoles: [capsule-namespace-deleter]}
                  - {kind: Group, name: ops, clusterRoles: [view, remover]}
                permissions: {matchOwners: [{matchLabels: {team: ops}}, {matchLabels: {team: none}}]}
                """,
                        capsule("CapsuleConfiguration", "name: default", "rbac: {deleter: remover}"),
                        capsule("TenantOwner", "name: a, labels: {team: ops}", "{kind: Group, name: ops}"),
                        capsule(
                                "TenantOwner",
                                "name: b, labels: {projectcapsule.dev/tenant: solar}",
                                "{kind: User, name: bob}"),
                        capsule("TenantOwner", "name: c, labels: {team: other}", "{kind: User, name: eve}"))
                .has("Tenant", "/spec/owners", """
                        - {kind: ServiceAccount, name: flux, namespace: gitops, clusterRoles: []}
                        - {kind: Group, name: ops, clusterRoles: [view, admin]}
                        - {kind: User, name: bob, clusterRoles: [admin]}
                        """)
                .reports(dropped, "spec.permissions.matchOwners[1]", "")
                .says("TenantOwner c: no Tenant in the input matches it")
                .loses();
    }

    @Test
    void roleBindingsBecomeMembersUnlessTheySelectNamespaces() {
        tenant("""
                additionalRoleBindings:
                  - {clusterRoleName: view, subjects: [{kind: User, name: joe}, {kind: ServiceAccount, name: agent}]}
                rules:
                  - permissions: {bindings: [{clusterRoleName: edit, subjects: [{kind: User, name: joe}]}]}
                  - namespaceSelector: {matchLabels: {env: dev}}
                    permissions: {bindings: [{clusterRoleName: debugger, subjects: [{kind: Group, name: devs}]}]}
                """)
                .has("Tenant", "/spec/members", "[{kind: User, name: joe, clusterRoles: [view, edit]}]")
                .has("Tenant", "/spec/serviceAccounts", "[{name: agent, clusterRoles: [view]}]")
                .has(PER_NAMESPACE, "/spec/resources/0/namespaceSelector", "matchLabels: {env: dev}")
                .has(PER_NAMESPACE, "/spec/resources/0/rawItems/0/subjects", "[{kind: Group, name: devs}]")
                .says("may not bind the ClusterRole debugger")
                .loses();
    }

    @Test
    void quotasMergeToTheSmallestLimitInTheirScope() {
        String items =
                "items: [{hard: {pods: 10, requests.memory: 1Gi}}, {hard: {requests.memory: 2000Mi, requests.cpu: 0.5}}]";
        String hard = "hard: {pods: '10', requests.memory: 1Gi, requests.cpu: '0.5'}";
        tenant("resourceQuotas: {" + items + "}")
                .has("Tenant", "/spec/quota", hard)
                .has("Tenant", "/spec/namespaceQuota", "");
        tenant("resourceQuotas: {scope: Namespace, " + items + "}")
                .has("Tenant", "/spec/namespaceQuota", hard)
                .has("Tenant", "/spec/quota", "");
        tenant("rules: [{quota: [{name: all, hard: {pods: 4}}]}]")
                .has("Tenant", "/spec/quota", "hard: {pods: '4'}")
                .loses();
    }

    @Test
    void aQuotaWithScopesHoldsInEachNamespaceAndLosesItsSum() {
        String items = "items: [{hard: {pods: 2}, scopes: [BestEffort]}]";
        tenant("resourceQuotas: {scope: Namespace, " + items + "}")
                .has(PER_NAMESPACE, "/spec/resources/0/rawItems/0/spec", "{hard: {pods: '2'}, scopes: [BestEffort]}")
                .loses();
        tenant("resourceQuotas: {" + items + "}")
                .has("Tenant", "/spec/quota", "")
                .loses("spec.resourceQuotas.items[0]");
    }

    @Test
    void furtherLimitRangesAndNetworkPoliciesAreReplicated() {
        tenant("""
                nodeSelector: {capsule.clastix.io/tenant: solar}
                limitRanges: {items: [{limits: [{type: Pod, max: {cpu: 2}}]}, {limits: [{type: Pod, min: {cpu: 1m}}]}]}
                networkPolicies:
                  items:
                    - podSelector: {matchLabels: {version: 1.10}}
                      ingress: [{ports: [{port: 80}], from: [{namespaceSelector: {matchLabels: {capsule.clastix.io/tenant: solar}}}]}]
                """)
                .has("Tenant", "/spec/nodeSelector", "capsule.clastix.io/tenant: solar")
                .has("Tenant", "/spec/limitRange", "limits: [{type: Pod, max: {cpu: '2'}}]")
                .has("Tenant", "/metadata/labels", "kubernetes.io/metadata.name: solar")
                .has(PER_NAMESPACE, "/spec/tenantSelector", "matchLabels: {kubernetes.io/metadata.name: solar}")
                .has(PER_NAMESPACE, "/spec/resources/0/rawItems/0/spec", "limits: [{type: Pod, min: {cpu: 1m}}]")
                .has(PER_NAMESPACE, "/spec/resources/0/rawItems/1/spec", """
                        podSelector: {matchLabels: {version: "1.10"}}
                        ingress: [{ports: [{port: 80}], from: [{namespaceSelector: {matchLabels: {tenantry.dev/tenant: solar}}}]}]
                        """)
                .loses();
    }

    @Test
    void namespaceMetadataComesOverUnlessItDependsOnASelector() {
        tenant("""
                namespaceOptions:
                  additionalMetadata: {labels: {cost: 4711}}
                  additionalMetadataList:
                    - {labels: {cost: later}, annotations: {home: "{{ namespace }}"}}
                    - {namespaceSelector: {matchLabels: {env: prod}}, labels: {backup: daily}}
                  forbiddenLabels: {denied: [billing], deniedRegex: ^corp/}
                rules:
                  - enforce:
                      action: allow
                      metadata: [{kinds: [Namespace], labels: {team: {managed: "{{ .tenant.metadata.name }}"}, env: {required: true}}}]
                  - audience: [{kind: Custom, name: CapsuleUser}]
                    enforce: {metadata: [{kinds: [Namespace], labels: {"mesh/*": {values: [{exp: .*}]}}}]}
                """)
                .has("Tenant", "/spec/namespaceMetadata", """
                        labels: {capsule.clastix.io/tenant: solar, cost: "4711", team: solar}
                        annotations: {home: "{{ namespace }}"}
                        forbiddenKeys: [billing]
                        forbiddenKeyPatterns: [corp/.*, mesh/.*]
                        """)
                .loses(
                        "spec.namespaceOptions.additionalMetadataList[1]",
                        "spec.rules[0].enforce.metadata[0].labels.env");
    }

    @Test
    void v1beta1KeepsSettingsInAnnotations() {
        Imported.from("""
                apiVersion: capsule.clastix.io/v1beta1
                kind: Tenant
                metadata:
                  name: solar
                  annotations:
                    clusterrolenames.capsule.clastix.io/user.ann__AT__example.com: edit,view
                    clusterrolenames.capsule.clastix.io/1: view
                    capsule.clastix.io/forbidden-namespace-labels: a,b
                    capsule.clastix.io/deny-wildcard: "false"
                    capsule.clastix.io/protected: ""
                    capsule.clastix.io/cordon: "true"
                    quota.resources.capsule.clastix.io/widgets.example.com_v1: "3"
                    contact: ann
                spec:
                  owners: [{kind: User, name: ann@example.com}, {kind: Group, name: ops}]
                """)
                .has("Tenant", "/spec/owners/0/clusterRoles", "[edit, view]")
                .has("Tenant", "/spec/owners/1/clusterRoles", "[view]")
                .has("Tenant", "/spec/namespaceMetadata/forbiddenKeys", "[a, b]")
                .has("Tenant", "/spec/deletionPolicy", "Prevent")
                .has("Tenant", "/spec/cordoned", "true")
                .has("Tenant", "/spec/quota", "hard: {count/widgets.example.com: '3'}")
                .has("Tenant", "/metadata/annotations", "contact: ann")
                .option("ingress-host", "")
                .loses();
    }

    @Test
    void whatHasNoHomeOrIsUnknownIsReportedWithItsPlace() {
        tenant(
                        """
                owners: [{kind: User, name: ann, clusterRole: [view], proxySettings: [{kind: Nodes}]}]
                ingressOptions: {hostnameCollisionScope: Tenant}
                "next\\e[2J": {}
                """,
                        capsule("CapsuleConfiguration", "name: default", "protectedNamespaceRegex: ^sys"),
                        capsule("ResourcePool", "name: pool", "quota: {}"))
                .loses(
                        "spec.owners[0].clusterRole",
                        "spec.ingressOptions.hostnameCollisionScope",
                        "spec[\"next\\u001B[2J\"]",
                        "spec.protectedNamespaceRegex",
                        "")
                .reports(dropped, "spec.owners[0].proxySettings")
                .says("lost: stdin:6: Tenant solar: spec.owners[0].clusterRole: unknown field")
                .says("operator.keptBackNames to [\"sys.*\"]")
                .says("ResourcePool pool: Tenantry has no such kind");
    }

    @Test
    void theMetadataOfPodsAndServicesBecomesObjectMetadata() {
        tenant("""
            podOptions: {additionalMetadata: {labels: {a: b}}}
            serviceOptions: {additionalMetadata: {annotations: {c: d}}, forbiddenLabels: {denied: [e]}}
            """)
                .has(
                        "Tenant",
                        "/spec/objectMetadata",
                        "[{resources: [pods], labels: {a: b}}, {resources: [services], annotations: {c: d}, forbiddenKeys: [e]}]")
                .loses()
                .reports(dropped);
    }

    @Test
    void whatTenantrysSchemaWouldRefuseIsReported() {
        IntFunction<String> owners = count -> IntStream.range(0, count)
                .mapToObj(i -> "{kind: User, name: u" + i + "}")
                .collect(joining(", ", "owners: [", "]"));
        tenant(owners.apply(128)).loses();
        tenant(owners.apply(129)).loses("").says("spec.owners has 129 entries, and the most is 128");
        Imported.from(capsule("Tenant", "name: a.b", "{}")).says("metadata.name is not a valid dns label");
    }

    @Test
    void whatChangesForNamespacesFromGitIsKeptOrSaid() {
        tenant("owners: [{kind: ServiceAccount, name: 'system:serviceaccount:ci:deployer'}]")
                .has("Tenant", "/spec/selfService", "{prefix: '', allowApply: true}")
                .reports(Remark.Severity.note, "spec.owners")
                .says("server-side apply")
                .says("add the label tenantry.dev/tenant");
        tenant("owners: [{kind: User, name: alice}]")
                .has("Tenant", "/spec/selfService", "{prefix: ''}")
                .reports(Remark.Severity.note);
    }
}
