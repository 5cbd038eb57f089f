package dev.tenantry.operator.policy;

import static dev.tenantry.testing.Cluster.ADMIN;
import static dev.tenantry.testing.Cluster.CLUSTER;
import static dev.tenantry.testing.Eventually.eventually;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.tenantry.api.Json;
import dev.tenantry.testing.Answer;
import dev.tenantry.testing.Cli;
import dev.tenantry.testing.Corpus;
import dev.tenantry.testing.CustomKinds;
import dev.tenantry.testing.Policy;
import dev.tenantry.testing.Ref;
import dev.tenantry.testing.Status;
import dev.tenantry.testing.Team;
import dev.tenantry.testing.User;
import dev.tenantry.testing.Yaml;
import java.nio.file.Path;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.BinaryOperator;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class OptionTypeIT {

    @Test
    void anOptionGovernsAKindThatIsInstalledLaterAndItsValuesStayData() {
        var team = Team.ready("{}");
        var type = Ref.cluster("OptionType", "flavour");
        ADMIN.create(
                        type,
                        "spec: {fields: [{group: later.example.com, resource: pools, path: 'spec.groups[*].machine[\"type.name\"]'}]}")
                .allowed();
        List<String> odd = List.of(
                "a\"b", "a','b", "a,b", "a\\b", "a\\nb", "line\nbreak", "' || true || '", "$value", "größe", "");
        Policy.of(team, "flavour: {mode: allowList, default: \"line\\nbreak\", values: " + Json.write(odd) + "}");
        Status.awaitReady(type);
        CustomKinds.install(ADMIN, "later.example.com", "Pool", "pools");

        Function<Object, Answer> create = value -> team.owner()
                .dry()
                .create(
                        team.object("Pool", "p"),
                        "spec: {groups: [{}, {machine: {type.name: " + Json.write(value) + "}}]}");
        eventually(() -> create.apply("a,b").allowed());
        odd.forEach(value -> create.apply(value).allowed());
        for (String value : List.of("a", "b", "line", "break", "a\nb", "line\\nbreak", "a\"b\na','b")) {
            create.apply(value)
                    .refused(
                            "limits flavour to \"a\\\"b\"",
                            "spec.groups[1].machine[\"type.name\"] is " + Json.write(value));
        }
        create.apply(7).refused("is \"7\"");

        assertThat(team.owner()
                        .dry()
                        .create(team.object("Pool", "p"), "spec: {groups: [{}, {machine: {}}]}")
                        .allowed()
                        .at("/spec/groups"))
                .isEqualTo(Yaml.parse("[{}, {machine: {type.name: \"line\\nbreak\"}}]"));
        var shown =
                Yaml.parse(Cli.run("options", "-n", team.main(), "-o", "json").out());
        assertThat(shown.at("/options/1/values")).isEqualTo(Json.MAPPER.valueToTree(odd));

        ADMIN.delete(type).allowed();
        Status.awaitNotReady(Ref.cluster("TenantPolicy", team.name()), "UnknownOption", "spec.options[flavour]");
        eventually(() -> ADMIN.get(Ref.cluster("ValidatingAdmissionPolicy", "tenantry-options.pools.later.example.com"))
                .absent());
    }

    @Test
    void aNutanixRuleDoesNothingToAHarvesterCluster() {
        CustomKinds.install(ADMIN, "providers.example.com", "Site", "sites");
        ADMIN.create(Ref.cluster("OptionType", "boot-image"), """
                spec:
                  fields:
                    - {provider: nutanix, group: providers.example.com, resource: sites, path: spec.nutanix.imageUUID}
                    - {provider: harvester, group: providers.example.com, resource: sites, path: spec.harvester.imageName}
                """).allowed();
        var team = Team.ready("{}");
        String spec = Policy.scope(team) + "targetProviders: [%s]\noptions: {boot-image: {mode: pin, values: [%s]}}";
        Policy.named(team.fill("$t-nutanix")).enforce(spec.formatted("nutanix", "n1"));
        var owner = team.owner().dry();
        var site = team.object("Site", "s");

        owner.create(site, "spec: {nutanix: {imageUUID: other}}")
                .refused("pins boot-image to \"n1\"; spec.nutanix.imageUUID is \"other\"");
        assertThat(owner.create(site, "spec: {harvester: {imageName: other}}")
                        .allowed()
                        .path("spec"))
                .isEqualTo(Yaml.parse("harvester: {imageName: other}"));

        Policy.named(team.fill("$t-harvester")).enforce(spec.formatted("harvester", "h1"));
        assertThat(owner.create(site, "spec: {harvester: {}}").allowed().path("spec"))
                .isEqualTo(Yaml.parse("harvester: {imageName: h1}"));
        Policy.named(team.fill("$t-all"))
                .apply(ADMIN, spec.formatted("", "x"))
                .refused(team.fill("TenantPolicy \"$t-nutanix\" already governs"));

        // Replacing an object with its original manifest must not trip over what was filled in.
        var stored =
                (ObjectNode) team.owner().create(site, "spec: {nutanix: {}}").allowed();
        stored.set("spec", Yaml.parse("nutanix: {}"));
        assertThat(owner.replace(site, stored)
                        .allowed()
                        .at("/spec/nutanix/imageUUID")
                        .asText())
                .isEqualTo("n1");
    }

    @Test
    void theExampleGovernsTheRealTenantClusterKind() {
        CustomKinds.install(ADMIN, Yaml.parse(Corpus.read(Corpus.path("tenantcluster-crd.yaml"))));
        var applied = CLUSTER.controlPlane()
                .kubectl(
                        null,
                        "apply",
                        "-f",
                        Path.of("examples/2-option-types.yaml").toAbsolutePath().toString());
        assertThat(applied.exitCode()).as(applied.err()).isZero();
        var team = Team.ready("{}");
        Policy.of(
                team,
                Stream.of("machine-image", "network", "cluster", "storage-container")
                        .map(option -> option + ": {mode: pin, values: [our-" + option + "]}")
                        .collect(joining(",")));
        Function<String, Answer> create = override -> team.owner()
                .dry()
                .create(
                        team.object("TenantCluster", "c"),
                        "spec: {kubernetesVersion: v1.34.3, workers: {replicas: 1}, infrastructureOverride: {"
                                + override + "}}");

        assertThat(create.apply("nutanix: {}").allowed().at("/spec/infrastructureOverride"))
                .isEqualTo(
                        Yaml.parse(
                                "nutanix: {imageUUID: our-machine-image, subnetUUID: our-network, clusterUUID: our-cluster, storageContainerUUID: our-storage-container}"));
        assertThat(create.apply("harvester: {}").allowed().at("/spec/infrastructureOverride"))
                .isEqualTo(Yaml.parse("harvester: {imageName: our-machine-image, networkName: our-network}"));
        for (String field : List.of(
                "nutanix.imageUUID",
                "nutanix.subnetUUID",
                "nutanix.clusterUUID",
                "nutanix.storageContainerUUID",
                "harvester.imageName",
                "harvester.networkName")) {
            create.apply(field.replace(".", ": {") + ": other}")
                    .refused("spec.infrastructureOverride." + field + " is \"other\"");
        }
        create.apply("proxmox: {templateID: 1}").allowed();
    }

    @Test
    void valuesThatACatalogLacksAreReportedOnceItCanBeRead() {
        var team = Team.ready("{}");
        ADMIN.create(Ref.cluster("OptionType", "disk"), """
                spec:
                  fields: [{group: catalog.example.com, resource: vms, path: spec.disk}]
                  catalog: {group: catalog.example.com, resource: disks}
                """).allowed();
        var policy = Policy.of(
                team,
                team.fill(
                        "disk: {mode: allowList, values: [ssd, default/hdd]}, storage-class: {mode: default, default: $t}"));
        Supplier<JsonNode> status = () -> ADMIN.read(policy.ref()).path("status");
        assertThat(Status.condition(status.get(), "CatalogsChecked")
                        .path("message")
                        .asText())
                .contains("does not serve disks.catalog.example.com");
        assertThat(status.get().path("staleReferences"))
                .isEqualTo(Yaml.parse(team.fill("[{option: storage-class, value: $t}]")));

        CustomKinds.install(ADMIN, "catalog.example.com", "Disk", "disks");
        ADMIN.create(Ref.cluster("StorageClass", team.name()), "provisioner: example.com/none")
                .allowed();
        eventually(() -> assertThat(Status.condition(status.get(), "CatalogsChecked")
                        .path("message")
                        .asText())
                .contains("cannot list resource \"disks\""));

        ADMIN.create(Ref.cluster("ClusterRole", team.name()), """
                metadata: {labels: {rbac.tenantry.dev/aggregate-to-watcher: "true"}}
                rules: [{apiGroups: [catalog.example.com], resources: [disks], verbs: [list, watch]}]
                """).allowed();
        ADMIN.create(Ref.in("default", "Disk", "hdd")).allowed();
        eventually(() ->
                assertThat(status.get().path("staleReferences")).isEqualTo(Yaml.parse("[{option: disk, value: ssd}]")));
        ADMIN.create(Ref.in("default", "Disk", "ssd")).allowed();
        eventually(() -> assertThat(status.get().path("staleReferences")).isEmpty());
    }

    @ParameterizedTest
    @ValueSource(strings = {"spec..a", ".spec", "spec.a[0]", "spec.a || true", "a[*][*][*][*]"})
    void aBadPathIsRefused(String path) {
        String type = "spec: {fields: [{resource: configmaps, path: '%s'}]}";
        ADMIN.dry().create(Ref.cluster("OptionType", "x"), type.formatted(path)).refused("spec.fields[0].path");
        ADMIN.dry()
                .create(Ref.cluster("OptionType", "x"), type.formatted("a[*][*].b-c"))
                .allowed();
    }

    @Test
    void aSharedFieldIsCuratedForTheProviderOfTheObjectThatItRefersTo() {
        CustomKinds.install(
                ADMIN,
                Yaml.documents(Corpus.read(Corpus.path("tenantcluster-crd.yaml")))
                        .get(0));
        CustomKinds.install(ADMIN, "butler.butlerlabs.dev", "ProviderConfig", "providerconfigs");
        ADMIN.apply(Ref.cluster("ClusterRole", "watch-providerconfigs"), """
        {metadata: {labels: {rbac.tenantry.dev/aggregate-to-watcher: "true"}}, rules: [{apiGroups: [butler.butlerlabs.dev], resources: [providerconfigs], verbs: [list, watch]}]}""").allowed();
        var team = Team.ready("{}");
        ADMIN.create(Ref.in("default", "ProviderConfig", "big"), "spec: {provider: nutanix}")
                .allowed();
        ADMIN.create(team.object("ProviderConfig", "small"), "spec: {provider: harvester}")
                .allowed();
        eventually(() -> ADMIN.asServiceAccount("tenantry-system", "tenantry").read(Ref.all(null, "ProviderConfig")));
        CLUSTER.controlPlane()
                .kubectl(
                        null,
                        "apply",
                        "-f",
                        Path.of("examples/providers/worker-image.yaml")
                                .toAbsolutePath()
                                .toString())
                .outOrThrow("apply");
        Status.awaitReady(Ref.cluster("OptionType", "worker-image"));
        Policy.named(team.name())
                .enforce(
                        Policy.scope(team)
                                + "targetProviders: [nutanix]\noptions: {worker-image: {mode: pin, values: [ghcr.io/images/talos]}}");
        BinaryOperator<String> cluster = (config, image) ->
                "spec: {kubernetesVersion: v1.34.3, providerConfigRef: {%s}, workers: {replicas: 1, machineTemplate: {os: {imageRef: %s}}}}"
                        .formatted(config, image);
        User owner = team.owner().dry();
        Ref made = team.object("TenantCluster", "c");

        eventually(() -> owner.create(made, cluster.apply("name: big, namespace: default", "other"))
                .refused("pins worker-image"));
        owner.create(made, cluster.apply("name: big, namespace: default", "'ghcr.io/images/talos:1'"))
                .allowed();
        assertThat(owner.create(made, cluster.apply("name: big, namespace: default", "null"))
                        .allowed()
                        .findValuesAsText("imageRef"))
                .containsExactly("ghcr.io/images/talos");
        assertThat(owner.create(made, cluster.apply("name: small", "null"))
                        .allowed()
                        .findValuesAsText("imageRef"))
                .isEmpty();
        owner.create(made, cluster.apply("name: later", "other")).refused("pins worker-image");
        ADMIN.create(team.object("ProviderConfig", "later"), "spec: {provider: proxmox}")
                .allowed();
        eventually(() ->
                team.owner().create(made, cluster.apply("name: later", "other")).allowed());
        owner.patch(made, "spec: {workers: {replicas: 2}}").allowed();
        owner.patch(made, "spec: {providerConfigRef: {name: big, namespace: default}}")
                .refused("pins worker-image");
    }

    @Test
    void anOptionOfYourOwnComparesRangesAndTakesItsProviderFromAField() {
        CustomKinds.install(ADMIN, "example.com", "Subnet", "subnets");
        var team = Team.ready("{}");
        var type = Ref.cluster("OptionType", "subnet");
        ADMIN.create(
                        type,
                        "spec: {comparison: cidr, fields: [{group: example.com, resource: subnets, path: spec.range, providerFrom: {path: spec.cloud, providers: [near, far]}}]}")
                .allowed();
        Status.awaitReady(type);
        Policy.named(team.name())
                .enforce(
                        Policy.scope(team)
                                + "targetProviders: [near]\noptions: {subnet: {mode: allowList, values: [10.1.0.0/16, '2001:db8::/32']}}");
        BiFunction<String, String, Answer> create = (cloud, range) -> team.owner()
                .dry()
                .create(team.object("Subnet", "s"), "spec: {cloud: %s, range: '%s'}".formatted(cloud, range));
        eventually(() -> create.apply("near", "10.1.0.0/8").refused("limits subnet"));
        Stream.of("10.2.0.1", "10.1.0.1x", "2001:db8::/31", "")
                .forEach(range -> create.apply("near", range).refused("limits subnet"));
        Stream.of("10.1.2.0/24", "10.1.0.9", "2001:DB8:1::/48")
                .forEach(range -> create.apply("near", range).allowed());
        create.apply("far", "10.2.0.1").allowed();
        create.apply("null", "10.2.0.1").refused("limits subnet");
    }
}
