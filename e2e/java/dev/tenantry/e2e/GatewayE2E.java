package dev.tenantry.e2e;

import static dev.tenantry.e2e.RealCluster.ROOT;
import static dev.tenantry.e2e.RealCluster.kubectl;
import static dev.tenantry.testing.Eventually.eventually;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.tenantry.sandbox.CommandResult;
import dev.tenantry.testing.Ref;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@ExtendWith(Release.class)
@Order(7)
class GatewayE2E {
    private static final String SERVICE = "tenantry-gateway." + Release.NAMESPACE + ".svc";

    private static Crew crew;

    @BeforeAll
    static void startAPod() {
        Release.ensureCurrent();
        crew = Crew.ready(
                "gateway", "members: [{kind: ServiceAccount, name: default, namespace: $t-a, clusterRoles: [edit]}]");
        crew.owner()
                .create(
                        crew.in("b", "Pod", "server"),
                        Crew.server(Crew.TOOLS, "").replace("echo hello >", "echo started; echo hello >"))
                .allowed();
        crew.awaitRunning("b", 1);
    }

    @ParameterizedTest(name = "over WebSockets: {0}")
    @ValueSource(booleans = {true, false})
    void streamsPassThroughInBothDirections(boolean webSockets, @TempDir Path dir) {
        CommandResult result = RealCluster.throughGateway(
                crew.owner().name(), """
                export KUBECTL_REMOTE_COMMAND_WEBSOCKETS=%1$s KUBECTL_PORT_FORWARD_WEBSOCKETS=%1$s
                cd %2$s
                k="kubectl --namespace=%3$s-b"
                echo typed | $k exec -i server -- sh -c 'cat; exit 3' 2>/dev/null || echo status $?
                head -c 20000000 /dev/urandom >sent
                $k cp sent server:/tmp/file && $k cp server:tmp/file back && cmp sent back && echo copied
                echo 'echo attached' | $k run -iq --rm shell --image=%4$s --restart=Never --command -- sh 2>/dev/null
                mkfifo said
                $k logs -f server >said & head -1 said; kill $!
                mkfifo ports
                $k port-forward server :8080 >ports & exec 3<ports; read -r _ _ address _ <&3
                curl --silent --noproxy '*' http://$address/; kill $!
                """.formatted(webSockets, dir, crew.name(), Crew.TOOLS));
        assertThat(result.out().lines())
                .as(result.err())
                .containsSubsequence("typed", "status 3", "copied", "attached", "started", "hello");
    }

    @Test
    void twoReplicasInTheClusterServeATokenAndNothingNeedsThem(@TempDir Path dir) throws IOException {
        Release.install("charts/tenantry", "current", ",console.enabled=true");
        try {
            Ref secret = Ref.in(Release.NAMESPACE, "Secret", "tenantry-gateway-tls");
            String authority = ROOT.read(secret).path("data").path("ca.crt").asText();
            Path trusted =
                    Files.write(dir.resolve("ca.crt"), Base64.getDecoder().decode(authority));
            String token = kubectl("create token default --namespace=" + crew.name() + "-a")
                    .outOrThrow("get a token");
            // Only Pods can reach a cluster IP everywhere.
            String port = kubectl(
                            "expose service tenantry-gateway --name=outside --type=NodePort --port=443 --target-port=https --output=jsonpath={.spec.ports[0].nodePort} --namespace="
                                    + Release.NAMESPACE)
                    .outOrThrow("expose the gateway");
            String address = ROOT.read(crew.in("b", "Pod", "server"))
                            .at("/status/hostIP")
                            .asText() + ":" + port;
            Function<String, CommandResult> asMember = arguments -> kubectl(
                    "--kubeconfig=/dev/null --request-timeout=10s --server=https://%s --tls-server-name=%s --certificate-authority=%s --token=%s %s"
                            .formatted(address, SERVICE, trusted, token, arguments));

            assertThat(ROOT.read(Ref.in(Release.NAMESPACE, "Deployment", "tenantry-gateway"))
                            .at("/spec/replicas")
                            .asInt())
                    .isEqualTo(2);
            eventually(() -> {
                CommandResult listed = asMember.apply("get pods,namespaces -A -o name");
                assertThat(listed.out().lines())
                        .as(listed.err())
                        .containsExactly(
                                "pod/server", "namespace/" + crew.name() + "-a", "namespace/" + crew.name() + "-b");
            });
            assertThat(asMember.apply("exec --namespace=" + crew.name() + "-b server -- echo inside")
                            .out())
                    .isEqualTo("inside");
            assertThat(asMember.apply("get pods --namespace=kube-system").err()).contains("cannot list");

            String consolePort = kubectl(
                            "expose service tenantry-gateway --name=outside-console --type=NodePort --port=8444 --target-port=console --output=jsonpath={.spec.ports[0].nodePort} --namespace="
                                    + Release.NAMESPACE)
                    .outOrThrow("expose the console");
            eventually(() -> assertThat(
                            asMember.apply("--server=https://" + address.replace(":" + port, ":" + consolePort)
                                            + " get --raw /tenants/" + crew.name())
                                    .out())
                    .contains("<h1>" + crew.name() + "</h1>", crew.name() + "-b"));

            Release.install("charts/tenantry", "current", ",gateway.enabled=true,gateway.replicas=0");
            assertThat(ROOT.read(secret).path("data").path("ca.crt").asText())
                    .as("after an upgrade")
                    .isEqualTo(authority);
            eventually(() ->
                    assertThat(asMember.apply("get namespaces").exitCode()).isNotZero());
            crew.owner().create(crew.in("a", "ConfigMap", "meanwhile")).allowed();
            crew.owner().dry().create(Ref.namespace(crew.name() + "-c")).allowed();
        } finally {
            ROOT.delete(Ref.in(Release.NAMESPACE, "Service", "outside"));
            Release.install("charts/tenantry", "current", "");
            Release.replicas();
        }
    }

    /** It asks whether it may before it lists. {@code script} gives it a terminal. */
    @Test
    void k9sShowsThePodsOfAllNamespaces(@TempDir Path dir) throws IOException {
        assumeTrue(
                Stream.of(System.getenv("PATH").split(":", -1))
                        .anyMatch(folder -> Files.isExecutable(Path.of(folder, "k9s"))),
                "SKIPPED: k9s is not on PATH");
        Files.writeString(dir.resolve("config.yaml"), "k9s: {skipLatestRevCheck: true}");
        CommandResult result = RealCluster.throughGateway(crew.owner().name(), """
                cd %s
                export HOME=$PWD K9S_CONFIG_DIR=$PWD TERM=xterm
                mkfifo keys screen
                script -qfc 'stty cols 150 rows 30; exec k9s --all-namespaces --splashless --logFile log' /dev/null <>keys >screen &
                timeout 60 stdbuf -oL tr '\\033' '\\n' <screen | grep -aoF -m1 %s-b || cat log
                kill $! 2>/dev/null || true
                """.formatted(dir, crew.name()));
        assertThat(result.out()).as(result.err()).isEqualTo(crew.name() + "-b");
    }
}
