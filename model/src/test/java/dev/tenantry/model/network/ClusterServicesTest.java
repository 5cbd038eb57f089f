package dev.tenantry.model.network;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tenantry.api.Json;
import dev.tenantry.testing.Yaml;
import io.fabric8.kubernetes.api.model.Service;
import io.fabric8.kubernetes.api.model.apps.DaemonSet;
import io.fabric8.kubernetes.api.model.discovery.v1.EndpointSlice;
import java.util.List;
import org.junit.jupiter.api.Test;

class ClusterServicesTest {
    private static final String SERVICE =
            "{metadata: {name: dns, namespace: sys}, spec: {clusterIPs: [10.96.0.10, 'fd00::a'], %s ports: [{name: dns, port: 53, protocol: UDP, targetPort: dns}, {name: metrics, port: 9153, protocol: TCP, targetPort: 9153}]}}";
    private static final EndpointSlice SLICE = Yaml.parse(
            "{metadata: {labels: {kubernetes.io/service-name: dns}}, ports: [{name: dns, port: 5353}], endpoints: [{addresses: [10.244.0.5]}]}",
            EndpointSlice.class);

    @Test
    void dnsIsReachedAtItsServiceAndAtItsPodsOwnPort() {
        assertThat(Json.write(ClusterServices.toDns(
                        List.of(Yaml.parse(SERVICE.formatted("selector: {app: dns},"), Service.class)),
                        List.of(SLICE),
                        List.of(),
                        List.of())))
                .contains(
                        "10.96.0.10/32",
                        "fd00::a/128",
                        "\"app\":\"dns\"",
                        "\"kubernetes.io/metadata.name\":\"sys\"",
                        "5353")
                .doesNotContain("9153", "10.244.0.5");
    }

    @Test
    void withoutASelectorItsEndpointsCount() {
        assertThat(Json.write(ClusterServices.toDns(
                        List.of(Yaml.parse(SERVICE.formatted(""), Service.class)),
                        List.of(SLICE),
                        List.of(),
                        List.of())))
                .contains("10.244.0.5/32");
    }

    @Test
    void aCacheOnTheNodesIsReachedAtTheAddressesThatItListensOn() {
        var cache = Yaml.parse(
                "{metadata: {namespace: kube-system}, spec: {selector: {matchLabels: {k8s-app: node-local-dns}}, template: {spec: {containers: [{args: [-localip, '169.254.20.10,fd00::10', -conf, /etc/Corefile]}]}}}}",
                DaemonSet.class);
        assertThat(Json.write(ClusterServices.toDns(List.of(), List.of(), List.of(cache), List.of("172.20.0.10"))))
                .contains("169.254.20.10/32", "fd00::10/128", "172.20.0.10/32", "node-local-dns");
    }

    @Test
    void neitherAnotherServicesEndpointsNorAnotherPortsNumberCount() {
        var others = Yaml.parse(
                "{metadata: {labels: {kubernetes.io/service-name: web}}, ports: [{name: dns, port: 8053}], endpoints: [{addresses: [10.244.0.9]}]}",
                EndpointSlice.class);
        var metrics = Yaml.parse(
                "{metadata: {labels: {kubernetes.io/service-name: dns}}, ports: [{name: metrics, port: 9153}]}",
                EndpointSlice.class);

        assertThat(Json.write(ClusterServices.toDns(
                        List.of(Yaml.parse(SERVICE.formatted(""), Service.class)),
                        List.of(others, metrics, SLICE),
                        List.of(),
                        List.of("10.0.0.0/8", "dns.example.com"))))
                .contains("10.244.0.5/32", "5353")
                .doesNotContain("10.244.0.9", "8053", "9153", "10.0.0.0", "example");
    }

    @Test
    void theApiServersLastAddressesStayOnlyWhileItHasNone() {
        List<Service> service = List.of(Yaml.parse(SERVICE.formatted(""), Service.class));
        var earlier = ClusterServices.toDns(List.of(), List.of(), List.of(), List.of("192.0.2.1"));

        assertThat(ClusterServices.toApiServer(service, List.of(), earlier)).isEqualTo(earlier);
        assertThat(Json.write(ClusterServices.toApiServer(service, List.of(SLICE), earlier)))
                .contains("10.244.0.5/32")
                .doesNotContain("192.0.2.1");
        assertThat(Json.write(ClusterServices.toApiServer(service, List.of(), List.of())))
                .contains("10.96.0.10/32");
    }

    @Test
    void whatIsNotFoundGivesNoRuleAtAll() {
        assertThat(ClusterServices.toDns(List.of(), List.of(), List.of(), List.of()))
                .isEmpty();
        assertThat(ClusterServices.toApiServer(List.of(), List.of(), List.of())).isEmpty();
    }
}
