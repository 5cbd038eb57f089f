package dev.tenantry.e2e;

import static dev.tenantry.e2e.RealCluster.ROOT;
import static dev.tenantry.e2e.RealCluster.kubectl;
import static dev.tenantry.e2e.RealCluster.tenantry;
import static dev.tenantry.e2e.RealCluster.verify;
import static dev.tenantry.testing.Eventually.eventually;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.tenantry.inspect.verify.Finding;
import dev.tenantry.inspect.verify.Judgement;
import dev.tenantry.testing.Answer;
import dev.tenantry.testing.Ref;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

@ExtendWith(Release.class)
@Order(3)
class NetworkE2E {
    private static final Map<Crew, String> ADDRESSES = new LinkedHashMap<>();
    private static Crew closed;

    @BeforeAll
    static void startServers() {
        Release.ensureCurrent();
        closed = Crew.ready("closed", "");
        List<Crew> crews = List.of(
                closed,
                Crew.ready("other", ""),
                Crew.ready("open", "networkIsolation: {mode: None}"),
                Crew.ready(
                        "friendly",
                        "networkIsolation: {allow: [{from: [{namespaceSelector: {matchLabels: {tenantry.dev/tenant: e2e-closed}}}]}]}"));
        crews.forEach(crew -> Stream.of("a", "b")
                .forEach(suffix -> crew.owner()
                        .create(
                                crew.in(suffix, "Pod", "server"),
                                "{metadata: {labels: {role: server}}, " + Crew.server(Crew.TOOLS, "") + "}")
                        .allowed()));
        crews.forEach(crew -> {
            crew.awaitRunning("b", 1);
            ADDRESSES.put(
                    crew, crew.awaitRunning("a", 1).get(0).at("/status/podIP").asText());
        });
    }

    @Test
    void packetsGoWhereVerifySaysAndNowhereElse() {
        Set<String> atFirst = agreedPaths();
        assertThat(atFirst)
                .containsExactlyInAnyOrder(
                        "e2e-closed to e2e-open",
                        "e2e-other to e2e-open",
                        "e2e-friendly to e2e-open",
                        "e2e-closed to e2e-friendly");
        assertThat(tenantry("verify " + closed.name()).out()).contains("no packet was sent");

        Ref hole = closed.in("a", "NetworkPolicy", "hole");
        closed.owner()
                .create(hole, "spec: {podSelector: {}, ingress: [{from: [{namespaceSelector: {}}]}]}")
                .allowed();
        try {
            assertThat(agreedPaths()).containsAll(atFirst).contains("e2e-other to e2e-closed");
            assertThat(verify().verdict()).isEqualTo(Judgement.FAILED);
        } finally {
            closed.owner().delete(hole).allowed();
        }
    }

    @Test
    void aNodePortDrawsAWarningAndOpensAsTheManualSays() {
        Answer service = closed.owner()
                .create(
                        closed.in("b", "Service", "public"),
                        "spec: {type: NodePort, externalTrafficPolicy: Local, selector: {role: server}, ports: [{port: 8080}]}");
        service.warned("takes no traffic from outside");
        JsonNode server = ROOT.read(closed.in("b", "Pod", "server"));
        var port = new InetSocketAddress(
                server.at("/status/hostIP").asText(),
                service.body().at("/spec/ports/0/nodePort").asInt());
        Ref opening = closed.in("b", "NetworkPolicy", "public");

        closed.owner()
                .create(
                        opening,
                        "spec: {podSelector: {matchLabels: {role: server}}, ingress: [{ports: [{port: 8080}], from: [{ipBlock: {cidr: 0.0.0.0/0, except: [%s/16]}}]}]}"
                                .formatted(server.at("/status/podIP").asText().replaceFirst("[.]\\d+[.]\\d+$", ".0.0")))
                .allowed();
        eventually(() -> assertThat(connects(port)).isTrue());

        closed.owner().delete(opening).allowed();
        eventually(() -> assertThat(connects(port)).isFalse());
    }

    /** Waits until the packets between tenants take the ways that verify names, and those within each arrive. */
    private static Set<String> agreedPaths() {
        List<Finding> ways = verify().findings().stream()
                .filter(finding -> finding.check().equals("reach"))
                .toList();
        var predicted = new TreeSet<String>();
        ADDRESSES
                .keySet()
                .forEach(from -> ADDRESSES.keySet().stream()
                        .filter(to -> !to.equals(from)
                                && ways.stream()
                                        .anyMatch(way -> way.to().contains(to.name())
                                                && (way.from().contains(from.name())
                                                        || way.from().contains("*"))))
                        .forEach(to -> predicted.add(from.name() + " to " + to.name())));
        var expected = new TreeSet<>(predicted);
        ADDRESSES.keySet().forEach(crew -> expected.add(crew.name() + " to " + crew.name()));

        eventually(() -> assertThat(ADDRESSES.keySet().stream().flatMap(NetworkE2E::reachedBy))
                .containsExactlyInAnyOrderElementsOf(expected));
        return predicted;
    }

    private static Stream<String> reachedBy(Crew from) {
        String script = ADDRESSES.entrySet().stream()
                .map(to -> "(nc -w 2 %s 8080 -e true && echo %s to %s) &"
                        .formatted(to.getValue(), from.name(), to.getKey().name()))
                .collect(joining(" ", "", " wait"));
        return kubectl("exec --namespace=" + from.name() + "-b server -- sh -c", script)
                .outOrThrow("send packets")
                .lines();
    }

    private static boolean connects(InetSocketAddress address) {
        try (var socket = new Socket()) {
            socket.connect(address, 2000);
            return true;
        } catch (IOException refused) {
            return false;
        }
    }
}
