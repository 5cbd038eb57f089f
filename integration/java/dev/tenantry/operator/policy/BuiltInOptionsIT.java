package dev.tenantry.operator.policy;

import static dev.tenantry.testing.Cluster.ADMIN;
import static dev.tenantry.testing.Eventually.eventually;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.tenantry.model.policy.BuiltInOptions;
import dev.tenantry.testing.Answer;
import dev.tenantry.testing.CustomKinds;
import dev.tenantry.testing.Policy;
import dev.tenantry.testing.Ref;
import dev.tenantry.testing.Status;
import dev.tenantry.testing.Team;
import dev.tenantry.testing.User;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** The built-in options besides {@code image}, in every place that their values can appear. */
class BuiltInOptionsIT {
    private static final String GATEWAY = "gateway.networking.k8s.io";
    private static Team team;
    private static User owner;

    @BeforeAll
    static void tenant() {
        team = Team.ready("owners: [{kind: User, name: $t-owner, clusterRoles: [cluster-admin]}]");
        owner = team.owner().dry();
        for (String name : List.of("good", "bad")) {
            ADMIN.create(Ref.cluster("PriorityClass", name), "value: 1").allowed();
            ADMIN.create(Ref.cluster("RuntimeClass", name), "handler: runc").allowed();
        }
        Policy.of(team, """
                priority-class: {mode: allowList, values: [good]}, runtime-class: {mode: allowList, values: [good]},
                storage-class: {mode: allowList, values: [good]}, ingress-class: {mode: allowList, values: [good]},
                gateway-class: {mode: allowList, values: [good]}, device-class: {mode: allowList, values: [good]},
                image-pull-policy: {mode: allowList, values: [IfNotPresent]}, service-type: {mode: allowList, values: [ClusterIP]},
                external-ip: {mode: allowList, values: [192.0.2.64/26, 198.51.100.7, '2001:db8:0:1::/64']},
                hostname: {mode: allowList, values: ['*.{{tenant.name}}.Example.com', good], patterns: ['app-[0-9]+[.]ORG']}""");
        CustomKinds.install(ADMIN, GATEWAY, "Gateway", "gateways");
        CustomKinds.install(ADMIN, GATEWAY, "HTTPRoute", "httproutes");
    }

    static Stream<Arguments> places() {
        String ephemeral = Samples.podWith("volumes: [{name: v, ephemeral: {volumeClaimTemplate: {%s}}}]");
        String legacyClass =
                "metadata: {annotations: {volume.beta.kubernetes.io/storage-class: %s}}, " + Samples.claim("");
        return Stream.of(
                arguments("Pod", "spec.priorityClassName", Samples.podWith("priorityClassName: %s")),
                arguments("Pod", "spec.runtimeClassName", Samples.podWith("runtimeClassName: %s")),
                arguments("PersistentVolumeClaim", "spec.storageClassName", Samples.claim("storageClassName: %s")),
                arguments(
                        "PersistentVolumeClaim",
                        "metadata.annotations[\"volume.beta.kubernetes.io/storage-class\"]",
                        "{" + legacyClass + "}"),
                arguments(
                        "Pod",
                        "spec.volumes[0].ephemeral.volumeClaimTemplate.spec.storageClassName",
                        ephemeral.formatted(Samples.claim("storageClassName: %s"))),
                arguments("Pod", "storage-class\"]", ephemeral.formatted(legacyClass)),
                arguments("Ingress", "spec.ingressClassName", "spec: {ingressClassName: %s, rules: [{host: good}]}"),
                arguments(
                        "Ingress",
                        "metadata.annotations[\"kubernetes.io/ingress.class\"]",
                        "{metadata: {annotations: {kubernetes.io/ingress.class: %s}}, " + Samples.ingress("good")
                                + "}"),
                arguments("Ingress", "spec.rules[1].host", "spec: {rules: [{host: good}, {host: %s}]}"),
                arguments(
                        "Ingress",
                        "spec.tls[1].hosts[1]",
                        "spec: {rules: [{host: good}], tls: [{}, {hosts: [good, %s]}]}"),
                arguments("Gateway", "spec.gatewayClassName", "spec: {gatewayClassName: %s}"),
                arguments("Gateway", "spec.listeners[1].hostname", "spec: {listeners: [{port: 22}, {hostname: %s}]}"),
                arguments("HTTPRoute", "spec.hostnames[0]", "spec: {hostnames: [%s]}"));
    }

    @ParameterizedTest(name = "{0} {1}")
    @MethodSource("places")
    void eachPlaceIsJudged(String kind, String path, String object) {
        eventually(() ->
                owner.create(team.object(kind, "x"), object.formatted("good")).allowed());
        owner.create(team.object(kind, "x"), object.formatted("bad"))
                .refused("TenantPolicy \"" + team.name() + "\" limits", path + " is \"bad\"");
    }

    @Test
    void deviceClasses() {
        assumeTrue(ADMIN.raw("/apis").contains("\"resource.k8s.io/v1\""), "this Kubernetes has no ResourceClaims");
        String claim = "spec: {devices: {requests: [{name: a, exactly: {deviceClassName: %s}}]}}";
        owner.create(team.object("ResourceClaim", "x"), claim.formatted("bad"))
                .refused("spec.devices.requests[0].exactly.deviceClassName is");
        owner.create(team.object("ResourceClaim", "x"), claim.formatted("good")).allowed();

        String template =
                "spec: {spec: {devices: {requests: [{name: a, firstAvailable: [{name: b, deviceClassName: %s}]}]}}}";
        owner.create(team.object("ResourceClaimTemplate", "x"), template.formatted("bad"))
                .refused("firstAvailable[0].deviceClassName is");
        owner.create(team.object("ResourceClaimTemplate", "x"), template.formatted("good"))
                .allowed();
    }

    @Test
    void pullPoliciesAndServiceTypes() {
        String pod = "spec: {containers: [{name: a, image: a, imagePullPolicy: %s}]}";
        owner.create(team.object("Pod", "x"), pod.formatted("Never"))
                .refused("spec.containers[0].imagePullPolicy is \"Never\"");
        owner.create(team.object("Pod", "x"), pod.formatted("IfNotPresent")).allowed();
        owner.create(team.object("Service", "x"), Samples.service("type: NodePort"))
                .refused("spec.type is \"NodePort\"");
        owner.create(team.object("Service", "x"), Samples.service("")).allowed();
    }

    @Test
    void anEmptyStorageClassIsAChoice() {
        owner.create(team.object("PersistentVolumeClaim", "x"), Samples.claim("storageClassName: ''"))
                .refused("spec.storageClassName is \"\"");
    }

    @Test
    void aStatefulSetsClaimsDrawAWarning() {
        String set = "spec: {selector: {matchLabels: {a: b}}, template: {metadata: {labels: {a: b}}, "
                + Samples.podWith("") + "}, volumeClaimTemplates: [{metadata: {name: v}, "
                + Samples.claim("storageClassName: %s") + "}]}";
        owner.create(team.object("StatefulSet", "x"), set.formatted("bad"))
                .warned("spec.volumeClaimTemplates[0].spec.storageClassName is \"bad\"");
        owner.create(team.object("StatefulSet", "x"), set.formatted("good")).quiet();
    }

    @ParameterizedTest
    @CsvSource({
        "a.$t.example.com, true",
        "A.B.$t.EXAMPLE.com, true",
        "*.$t.example.com, true",
        "App-7.org, true",
        "$t.example.com, false",
        "a.x$t.example.com, false",
        "*.example.com, false",
        "a.$t.example.com.evil.io, false",
        "app-7.org.evil.io, false"
    })
    void hostnamesCompareWithoutCaseAndWildcardsCoverSubdomains(String host, boolean allowed) {
        Answer answer = owner.create(team.object("HTTPRoute", "x"), "spec: {hostnames: ['" + team.fill(host) + "']}");
        expect(answer, allowed, "limits hostname");
    }

    @Test
    void anIngressRuleForEveryHostIsRefused() {
        owner.create(team.object("Ingress", "x"), "spec: {rules: [{}]}").refused("spec.rules[0].host is not set");
    }

    @ParameterizedTest
    @CsvSource({
        "192.0.2.64, true",
        "192.0.2.127, true",
        "198.51.100.7, true",
        "2001:db8:0:1::5, true",
        "2001:DB8:0:1:a:b:c:d, true",
        "192.0.2.63, false",
        "192.0.2.128, false",
        "192.0.2.7, false",
        "198.51.100.70, false",
        "2001:db8::1:0:0:5, false",
        "2001:db8:0:2::, false"
    })
    void externalIpsMustLieInARange(String address, boolean allowed) {
        expect(
                owner.create(team.object("Service", "x"), Samples.service("externalIPs: ['" + address + "']")),
                allowed,
                "spec.externalIPs[0] is");
    }

    @Test
    void withNoRuleTenantsGetNoExternalIp() {
        var plain = Team.ready("{}");
        String service = Samples.service("externalIPs: [192.0.2.64]");
        plain.owner()
                .dry()
                .create(plain.object("Service", "x"), service)
                .refused("no TenantPolicy allows any external-ip");
        ADMIN.dry().create(Ref.in("default", "Service", "x"), service).allowed();
    }

    @Test
    void theyAreListedAsOptionTypes() {
        assertThat(BuiltInOptions.ALL.keySet())
                .hasSize(13)
                .allSatisfy(name -> Status.awaitReady(Ref.cluster("OptionType", name)));
    }

    private static void expect(Answer answer, boolean allowed, String reason) {
        if (allowed) {
            answer.allowed();
        } else {
            answer.refused(reason);
        }
    }
}
