package dev.tenantry.operator;

import static dev.tenantry.testing.Cluster.ADMIN;
import static dev.tenantry.testing.Cluster.CLUSTER;
import static dev.tenantry.testing.Eventually.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tenantry.operator.wiring.Settings;
import dev.tenantry.sandbox.CommandResult;
import dev.tenantry.testing.Cluster;
import dev.tenantry.testing.Corpus;
import dev.tenantry.testing.Ref;
import dev.tenantry.testing.Team;
import dev.tenantry.testing.Yaml;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import picocli.CommandLine.Option;

class ChartIT {
    private static final String CHART =
            Path.of("charts/tenantry").toAbsolutePath().toString();
    private static final String EVERY_OPTION =
            "argoCD.healthChecks=true,rbac.bindableClusterRoles={admin},monitoring.alerts=true,"
                    + "monitoring.dashboard=true,monitoring.serviceMonitor=true,monitoring.labels.release=a,webhook.certManager.enabled=true,"
                    + "network.dns.namespace=a,network.dns.selector=a,network.dns.addresses={192.0.2.1},"
                    + "network.attestation=a,operator.keptBackNames={a},operator.cordonExempt={a},replication.globalServiceAccount=a/b,"
                    + "replication.tenantServiceAccount=a,replication.endpoint.url=https://a,replication.endpoint.caSecret=a,podAnnotations.a=b,"
                    + "gateway.enabled=true,gateway.hostnames={a.example.com},rbac.catalog=true,rbac.tenantResources={a.example.com},"
                    + "argoCD.actions=true,platform=rancher,operator.controlPlane.users={a},operator.controlPlane.groups={a}";

    @Test
    void theChartsRolesHaveNoWildcardAndTheOperatorIsNoClusterAdmin() {
        var shipped = Stream.of(Ref.cluster("ClusterRole", null), Ref.all("tenantry-system", "Role"))
                .flatMap(all -> ADMIN.read(all).path("items").valueStream())
                .filter(role -> role.at("/metadata/labels")
                        .path("app.kubernetes.io/name")
                        .asText()
                        .equals("tenantry"));
        assertThat(shipped)
                .hasSizeGreaterThan(4)
                .allSatisfy(role -> assertThat(role.path("rules").toString()).doesNotContain("*"));

        var operator = ADMIN.asServiceAccount("tenantry-system", "tenantry");
        operator.get(Ref.cluster("PersistentVolume", null)).refused("cannot list");
        operator.get(Ref.namespace(null)).allowed();
    }

    @Test
    void theChartLintsWithEveryOptionOn() {
        var lint = CLUSTER.controlPlane().helm("lint", "--strict", CHART, "--set", EVERY_OPTION);
        assertThat(lint.exitCode()).as(lint.out()).isZero();
    }

    @Test
    void everyLogLineIsJson() {
        assertThat(Cluster.operatorLog().lines())
                .isNotEmpty()
                .allSatisfy(line -> assertThat(line).startsWith("{\"timestamp\""));
    }

    @Test
    void theSchemaRefusesATypoAndABadValue() {
        assertThat(template("operator.worker=2").err()).contains("worker", "not allowed");
        assertThat(template("operator.leaseDuration=15").err()).contains("leaseDuration");
        Stream.of("secrets", "*.example.com", "tenants.tenantry.dev", "roles.rbac.authorization.k8s.io")
                .forEach(name -> assertThat(
                                template("rbac.tenantResources={" + name + "}").err())
                        .contains("tenantResources"));
        assertThat(template("operator.workers=2,operator.leaseDuration=30s").exitCode())
                .isZero();
    }

    @Test
    void everySettingHasAValueButThoseThatTheChartFixes() {
        String rendered = template(EVERY_OPTION).out() + template("replicas=1").out();
        assertThat(Stream.of(Settings.class.getDeclaredFields())
                        .map(field -> field.getAnnotation(Option.class))
                        .filter(Objects::nonNull)
                        .map(option -> option.names()[0])
                        .filter(flag -> !rendered.contains(flag)))
                .containsExactlyInAnyOrder(
                        "--kubeconfig",
                        "--service-account",
                        "--identity",
                        "--webhook-port",
                        "--webhook-url",
                        "--health-port");
    }

    @Test
    void theCrdsCanBeLeftOutOrInstalledAlone() {
        Function<String, List<String>> kinds =
                values -> Yaml.documents(template(EVERY_OPTION + "," + values).out()).stream()
                        .map(object -> object.path("kind").asText())
                        .toList();

        assertThat(kinds.apply("crds.only=true")).containsOnly("CustomResourceDefinition");
        assertThat(kinds.apply("crds.install=false")).contains("Deployment").doesNotContain("CustomResourceDefinition");
        assertThat(template("crds.only=true,crds.install=false").err()).contains("would install nothing");
    }

    /** As after {@code helm upgrade --reuse-values}. */
    @Test
    void valuesThatTheFirstReleaseLackedMayBeAbsent() {
        String absent =
                "crds=null,platform=null,operator.controlPlane=null,operator.mutatingPolicies=null,operator.resyncPeriod=null,argoCD.actions=null,"
                        + "gateway=null,rbac.catalog=null,rbac.tenantResources=null";

        assertThat(template(absent).outOrThrow("render"))
                .isEqualTo(template("replicas=2").out());
    }

    @Test
    void itCanBeASubchart(@TempDir Path parent) throws IOException {
        Files.writeString(
                parent.resolve("Chart.yaml"),
                "{apiVersion: v2, name: parent, version: 1.0.0, dependencies: [{name: tenantry, version: '*', condition: tenantry.enabled}]}");
        Files.createSymbolicLink(Files.createDirectory(parent.resolve("charts")).resolve("tenantry"), Path.of(CHART));
        Function<Boolean, String> render = enabled -> CLUSTER.controlPlane()
                .helm("template", parent.toString(), "--set=tenantry.enabled=" + enabled)
                .outOrThrow("render");

        assertThat(render.apply(true)).contains("kind: Deployment");
        assertThat(render.apply(false)).isBlank();
    }

    @Test
    void thePodHasAGroupOfItsOwnExceptWhereOpenShiftAssignsOne() {
        assertThat(template("platform=eks").out()).contains("runAsGroup: 65532");
        assertThat(template("platform=openshift").out())
                .contains("runAsNonRoot")
                .doesNotContain("runAsGroup", "runAsUser");
    }

    @Test
    void thePodMeetsTheRestrictedStandard() {
        var team = Team.ready("{podSecurity: {enforce: restricted}, serviceAccounts: [{name: tenantry}]}");
        String pod = ADMIN.read(Ref.in("tenantry-system", "Deployment", "tenantry"))
                .at("/spec/template")
                .toString();
        ADMIN.dry().create(team.object("Pod", "p"), pod).allowed();
        ADMIN.dry()
                .create(team.object("Pod", "p"), pod.replace("RuntimeDefault", "Unconfined"))
                .refused("violates PodSecurity");
    }

    @Test
    void theAlertsAndTheDashboardNameOnlyMetricsThatExist() {
        var team = Team.ready("quota: {hard: {pods: 1}}");
        team.apply(ADMIN.dry(), "{}").allowed();
        String queries =
                Corpus.read(Path.of(CHART, "files/alerts.yaml")) + Corpus.read(Path.of(CHART, "files/dashboard.json"));
        List<String> names = Pattern.compile("(tenantry|jvm)_\\w+")
                .matcher(queries)
                .results()
                .map(MatchResult::group)
                .toList();
        eventually(() -> assertThat(Cluster.metrics().lines().map(line -> line.split("[{ ]", 2)[0]))
                .containsAll(names));
    }

    private static CommandResult template(String values) {
        return CLUSTER.controlPlane().helm("template", CHART, "--set", values);
    }
}
