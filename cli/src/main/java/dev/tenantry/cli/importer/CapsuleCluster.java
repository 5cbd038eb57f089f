package dev.tenantry.cli.importer;

import static java.util.stream.Collectors.groupingBy;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.tenantry.api.Keys;
import dev.tenantry.common.ResourceType;
import dev.tenantry.inspect.manifest.BadInput;
import dev.tenantry.inspect.manifest.Manifest;
import dev.tenantry.inspect.manifest.Value;
import dev.tenantry.runtime.client.Discovery;
import io.fabric8.kubernetes.api.model.APIGroup;
import io.fabric8.kubernetes.api.model.APIResource;
import io.fabric8.kubernetes.client.KubernetesClient;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** What a cluster has of Capsule: its objects, its namespaces, and the installation that must be stopped. */
public final class CapsuleCluster {
    private static final String SOURCE = "cluster";
    private static final List<String> RELATED = List.of(
            "namespaces.",
            "deployments.apps",
            "daemonsets.apps",
            "clusterrolebindings.rbac.authorization.k8s.io",
            "validatingwebhookconfigurations.admissionregistration.k8s.io",
            "mutatingwebhookconfigurations.admissionregistration.k8s.io",
            "storageclasses.storage.k8s.io",
            "priorityclasses.scheduling.k8s.io",
            "runtimeclasses.node.k8s.io",
            "ingressclasses.networking.k8s.io",
            "gatewayclasses.gateway.networking.k8s.io",
            "deviceclasses.resource.k8s.io");

    private final List<Manifest> objects;
    private final Map<String, List<Manifest>> byKind;

    /** Namespaces that belong to no Tenant are under the empty name. */
    private final Map<String, List<Manifest>> namespacesByTenant;

    CapsuleCluster(List<Manifest> objects) {
        this.objects = objects;
        byKind = objects.stream().collect(groupingBy(Manifest::kind));
        namespacesByTenant = all("Namespace").stream()
                .collect(groupingBy(each -> tenantOf(each).orElse("")));
    }

    /** Only lists; it changes nothing. */
    public static CapsuleCluster read(KubernetesClient client) {
        APIGroup group = client.getApiGroup(Capsule.GROUP);
        if (group == null) {
            throw new BadInput("the cluster does not serve " + Capsule.GROUP + "; is Capsule installed there?");
        }
        Stream<String> capsules = group.getVersions().stream()
                .flatMap(version -> client.getApiResources(version.getGroupVersion()).getResources().stream())
                .map(APIResource::getName)
                .filter(plural -> !plural.contains("/"))
                .distinct()
                .map(plural -> plural + "." + Capsule.GROUP);
        var discovery = new Discovery(client);
        return new CapsuleCluster(Stream.concat(capsules, RELATED.stream())
                .map(resource -> resource.split("[.]", 2))
                .flatMap(parts -> discovery.byPlural(parts[1], parts[0]).stream())
                .flatMap(type -> list(client, type))
                .toList());
    }

    public Conversion convert() {
        Conversion conversion = Converter.convert(objects, true);
        Stream<Remark> strays = namespacesOf("").stream()
                .filter(each -> each.labels().containsKey(Capsule.TENANT_LABEL)
                        && !each.labels().containsKey(Keys.TENANT))
                .map(each -> new Remark(
                        Remark.Severity.note,
                        SOURCE,
                        0,
                        Capsule.describe(each),
                        "metadata.labels",
                        "it has Capsule's label, but no Tenant owns or lists it, so the steps do not adopt it"));
        return new Conversion(
                conversion.manifests(),
                Stream.concat(conversion.findings().stream(), strays).toList());
    }

    /** The commands that move the cluster over, as a shell script. */
    public String steps(Conversion conversion) {
        return new MigrationScript(this, conversion).render();
    }

    List<Manifest> all(String kind) {
        return byKind.getOrDefault(kind, List.of());
    }

    List<Manifest> namespacesOf(String tenant) {
        return namespacesByTenant.getOrDefault(tenant, List.of());
    }

    /** The label alone proves nothing, but a restore can lose the ownerReference. */
    private Optional<String> tenantOf(Manifest namespace) {
        return Capsule.ownerOf(namespace)
                .map(owner -> owner.get("name").asText())
                .or(() -> Optional.ofNullable(namespace.labels().get(Capsule.TENANT_LABEL))
                        .filter(name -> all(Capsule.TENANT).stream()
                                .filter(tenant -> tenant.name().equals(name))
                                .flatMap(tenant -> tenant.root().get("status").get("namespaces").children().stream())
                                .anyMatch(listed -> listed.asText().equals(namespace.name()))));
    }

    private static Stream<Manifest> list(KubernetesClient client, ResourceType type) {
        return type.in(client).inAnyNamespace().list().getItems().stream()
                .map(item -> client.getKubernetesSerialization().convertValue(item, ObjectNode.class))
                .map(item -> item.put("apiVersion", type.apiVersion()).put("kind", type.kind()))
                .map(item -> new Manifest(SOURCE, Value.of(item)));
    }
}
