package dev.tenantry.inspect.verify;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tenantry.api.EnforcementReason;
import dev.tenantry.api.TenantStatus;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Tenant a tries to connect to tenant b. Both start closed. */
class NetworkCheckTest {
    private static final String ALLOW_ALL = "ingress: [{}]";

    private final World world = new World()
            .tenant("a", "{}")
            .namespace("a", "a2", "zone: dmz")
            .policy("a", "deny", "{}")
            .policy("a2", "deny", "{}");

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            no rules                          | false | ingress: []
            an empty rule                     | true  | ingress: [{}]
            an empty list of peers            | true  | ingress: [{from: []}]
            ports alone                       | true  | ingress: [{ports: [{protocol: TCP, port: 80}]}]
            an empty namespaceSelector        | true  | ingress: [{from: [{namespaceSelector: {}}]}]
            a podSelector is the own namespace| false | ingress: [{from: [{podSelector: {}}]}]
            one of a's namespaces matches     | true  | ingress: [{from: [{namespaceSelector: {matchLabels: {zone: dmz}}}]}]
            no namespace matches              | false | ingress: [{from: [{namespaceSelector: {matchLabels: {zone: core}}}]}]
            both in one peer need both        | false | ingress: [{from: [{namespaceSelector: {matchLabels: {zone: core}}, podSelector: {}}]}]
            two peers need either             | true  | ingress: [{from: [{podSelector: {matchLabels: {x: y}}}, {namespaceSelector: {}}]}]
            a can label its own Pod           | true  | ingress: [{from: [{namespaceSelector: {}, podSelector: {matchLabels: {app: scraper}}}]}]
            no Pod can meet the selector      | false | ingress: [{from: [{namespaceSelector: {}, podSelector: {matchLabels: {x: y}, matchExpressions: [{key: x, operator: DoesNotExist}]}}]}]
            NotIn matches a missing label     | true  | ingress: [{from: [{namespaceSelector: {matchExpressions: [{key: tier, operator: NotIn, values: [x]}]}}]}]
            Exists does not                   | false | ingress: [{from: [{namespaceSelector: {matchExpressions: [{key: tier, operator: Exists}]}}]}]
            only some target Pods             | true  | {podSelector: {matchLabels: {app: web}}, ingress: [{}]}
            rules of a type that is not listed| false | {policyTypes: [Egress], ingress: [{}]}
            an outside range                  | false | ingress: [{from: [{ipBlock: {cidr: 192.0.2.0/24}}]}]
            """)
    void aFurtherIngressPolicyAddsUp(String name, boolean open, String spec) {
        assertReach(closed().policy("b", "extra", spec), open, "NetworkPolicy b/extra");
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            no rules                          | false | []
            an empty rule                     | true  | [{}]
            its own namespace only            | false | [{to: [{podSelector: {}}]}]
            another namespace                 | false | [{to: [{namespaceSelector: {matchLabels: {zone: dmz}}}]}]
            the open Pods                     | true  | [{to: [{namespaceSelector: {}, podSelector: {matchLabels: {app: web}}}]}]
            other Pods                        | false | [{to: [{namespaceSelector: {}, podSelector: {matchLabels: {app: db}}}]}]
            Pods that may also be open ones   | true  | [{to: [{namespaceSelector: {}, podSelector: {matchLabels: {tier: front}}}]}]
            the same port                     | true  | [{ports: [{protocol: TCP, port: 80}]}]
            another port                      | false | [{ports: [{protocol: TCP, port: 53}]}]
            another protocol                  | false | [{ports: [{protocol: UDP, port: 80}]}]
            a range that ends on it           | true  | [{ports: [{protocol: TCP, port: 70, endPort: 80}]}]
            a range that starts after it      | false | [{ports: [{protocol: TCP, port: 81, endPort: 90}]}]
            a name, which may be that port    | true  | [{ports: [{protocol: TCP, port: http}]}]
            port and peer in different rules  | false | [{to: [{podSelector: {}}]}, {ports: [{protocol: TCP, port: 53}]}]
            every address                     | true  | [{to: [{ipBlock: {cidr: 0.0.0.0/0}}]}]
            """)
    void theSourcesEgressMustAllowItToo(String name, boolean open, String rules) {
        closed().policy(
                        "b",
                        "web",
                        "{podSelector: {matchLabels: {app: web}}, ingress: [{ports: [{protocol: TCP, port: 80}]}]}");
        Stream.of("a", "a2")
                .forEach(namespace -> world.policy(namespace, "out", "{policyTypes: [Egress], egress: " + rules + "}"));
        assertReach(world, open, "NetworkPolicy b/web");
    }

    @Test
    void egressPoliciesAddUpForThePodsThatTheySelect() {
        closed().policy(
                        "b",
                        "open",
                        "ingress: [{from: [{namespaceSelector: {}, podSelector: {matchLabels: {role: client}}}]}]");
        Stream.of("a", "a2").forEach(namespace -> world.policy(namespace, "out", "policyTypes: [Egress]"));
        assertThat(fromA(world)).isEmpty();

        world.policy("a", "proxy", "{podSelector: {matchLabels: {app: proxy}}, policyTypes: [Egress], egress: [{}]}");
        assertThat(fromA(world))
                .singleElement()
                .extracting(Finding::message)
                .asString()
                .contains("a new Pod labelled app=proxy,role=client in a to");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "policyTypes: [Egress]",
                "podSelector: {matchLabels: {app: db}}",
                "podSelector: {matchExpressions: [{key: app, operator: NotIn, values: [web]}]}",
                "podSelector: {matchExpressions: [{key: app, operator: DoesNotExist}]}"
            })
    void aPodThatNoIngressPolicySelectsIsOpen(String spec) {
        assertThat(fromA(world.tenant("b", "{}").policy("b", "partial", spec)))
                .singleElement()
                .satisfies(finding -> {
                    assertThat(finding.verdict()).isEqualTo(Judgement.FAILED);
                    assertThat(finding.message())
                            .startsWith("the lack of an ingress policy for all Pods lets every tenant into b");
                });
    }

    @Test
    void everyPolicyThatOpensAWayIsNamedWithPodsThatExist() {
        closed().policy("b", "one", ALLOW_ALL)
                .policy("b", "two", ALLOW_ALL)
                .pod("a", "host", "spec: {hostNetwork: true}")
                .pod("a", "done", "status: {phase: Succeeded}")
                .pod("a", "job", "{}")
                .pod("b", "web", "{}");
        assertThat(fromA(world))
                .allMatch(finding -> finding.message().endsWith("Pod a/job to Pod b/web"))
                .flatMap(Finding::objects)
                .containsExactly("NetworkPolicy b/one", "NetworkPolicy b/two");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            true  | {cidr: 0.0.0.0/0}
            true  | {cidr: 10.0.0.0/8}
            true  | {cidr: 'fd00::/8'}
            false | {cidr: 10.0.0.0/15}
            false | {cidr: 0.0.0.0/0, except: [10.2.0.0/16]}
            """)
    void anIpBlockAroundAnotherTenantsPodIsNotProven(boolean doubt, String block) {
        closed().policy("b", "range", "ingress: [{from: [{ipBlock: " + block + "}]}]")
                .pod("a", "p", "status: {podIPs: [{ip: 10.2.0.7}, {ip: 'fd00::7'}]}");
        assertThat(fromA(world)).map(Finding::verdict).isEqualTo(doubt ? List.of(Judgement.NOT_PROVEN) : List.of());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            INTENDED | tenantry-isolation | {kubernetes.io/metadata.name: a2} | {kubernetes.io/metadata.name: a2}
            FAILED   | tenantry-isolation | {kubernetes.io/metadata.name: x}  | {kubernetes.io/metadata.name: a2}
            FAILED   | tenantry-isolation | {zone: dmz}                       | {zone: dmz}
            FAILED   | by-the-owner       | {kubernetes.io/metadata.name: a2} | {kubernetes.io/metadata.name: a2}
            """)
    void onlyTheTenantsOwnRuleOnLabelsOutOfReachIsIntended(
            Standing standing, String policy, String declared, String stored) {
        String rules = "[{from: [{namespaceSelector: {matchLabels: %s}}]}]";
        world.tenant("b", "networkIsolation: {mode: Tenant, allow: " + rules.formatted(declared) + "}")
                .policy("b", policy, "ingress: " + rules.formatted(stored));
        assertThat(fromA(world)).map(Finding::standing).containsExactly(standing);
    }

    @Test
    void sharedServicesAndModeNoneAreIntended() {
        closed().namespace("a", "ingress", "tenantry.dev/shared-service: 'true'")
                .policy("ingress", "deny", "{}")
                .policy(
                        "b",
                        "shared",
                        "ingress: [{from: [{namespaceSelector: {matchLabels: {tenantry.dev/shared-service: 'true'}}}]}]")
                .tenant("c", "networkIsolation: {mode: None}");
        assertThat(fromA(world))
                .map(finding -> finding.to() + " " + finding.standing())
                .containsExactly("[b] INTENDED", "[c] INTENDED");
    }

    @Test
    void anOpenNamespaceIsFoundBeforeThereIsAnotherTenant() {
        assertThat(world.network(null)).map(Finding::verdict).containsExactly(Judgement.PASSED);
        assertThat(world.policy("a", "open", ALLOW_ALL).network(null))
                .map(Finding::verdict)
                .containsExactly(Judgement.FAILED);
    }

    @Test
    void oneTenantIsCheckedInBothDirectionsAndNoFurther() {
        closed().tenant("c", "{}")
                .policy("c", "deny", "{}")
                .policy(
                        "b",
                        "open",
                        "ingress: [{from: [{namespaceSelector: {matchLabels: {tenantry.dev/tenant: a}}}]}]");
        Function<String, Standing> of = tenant -> Standing.worst(world.network(tenant).stream());
        assertThat(Stream.of("a", "b", "c").map(of)).containsExactly(Standing.FAILED, Standing.FAILED, Standing.PASSED);
    }

    @ParameterizedTest
    @EnumSource
    void closedPoliciesProveNothingWithoutEvidence(EnforcementReason reason) {
        world.snapshot()
                .tenancy()
                .tenants()
                .get(0)
                .stored()
                .setStatus(new TenantStatus(1, null, List.of(), 1, null, false, reason, List.of()));
        boolean evident = reason == EnforcementReason.Enforcing || reason == EnforcementReason.Attested;
        assertThat(world.network(null))
                .map(Finding::verdict)
                .containsExactly(evident ? Judgement.PASSED : Judgement.NOT_PROVEN);
    }

    private World closed() {
        return world.tenant("b", "{}").policy("b", "deny", "{}");
    }

    private static List<Finding> fromA(World world) {
        return world.network(null).stream()
                .filter(finding -> Finding.covers(finding.from(), "a"))
                .toList();
    }

    private static void assertReach(World world, boolean open, String policy) {
        assertThat(fromA(world))
                .map(finding -> finding.verdict() + " " + finding.objects())
                .isEqualTo(open ? List.of("FAILED [" + policy + "]") : List.of());
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "{matchLabels: {tenantry.dev/tenant: solar}} | PASSED",
                "{matchLabels: {tenantry.dev/tenant: dropped}} | FAILED",
                "{} | FAILED"
            })
    void theOperatorsEgressPolicyIsHeldAgainstTheTenant(String namespaces, Judgement verdict) {
        Snapshot cluster = new World()
                .tenant("solar", "networkIsolation: {mode: Tenant, egress: {mode: Tenant}}")
                .policy(
                        "solar",
                        SealCheck.EGRESS,
                        "{policyTypes: [Egress], egress: [{to: [{namespaceSelector: " + namespaces + "}]}]}")
                .snapshot();
        assertThat(new SealCheck(cluster, (group, plural) -> false)
                        .run(cluster.tenancy().tenants().get(0)))
                .extracting(Finding::verdict)
                .containsExactly(verdict);
    }
}
