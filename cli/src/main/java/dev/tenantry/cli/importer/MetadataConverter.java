package dev.tenantry.cli.importer;

import static java.util.stream.Collectors.toMap;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.fabric8.kubernetes.api.model.ConfigMap;
import io.fabric8.kubernetes.api.model.HasMetadata;
import io.fabric8.kubernetes.api.model.PersistentVolumeClaim;
import io.fabric8.kubernetes.api.model.Pod;
import io.fabric8.kubernetes.api.model.Secret;
import io.fabric8.kubernetes.api.model.Service;
import io.fabric8.kubernetes.api.model.ServiceAccount;
import io.fabric8.kubernetes.api.model.apps.DaemonSet;
import io.fabric8.kubernetes.api.model.apps.Deployment;
import io.fabric8.kubernetes.api.model.apps.StatefulSet;
import io.fabric8.kubernetes.api.model.batch.v1.CronJob;
import io.fabric8.kubernetes.api.model.batch.v1.Job;
import io.fabric8.kubernetes.api.model.networking.v1.Ingress;
import io.fabric8.kubernetes.api.model.networking.v1.NetworkPolicy;
import io.fabric8.kubernetes.api.model.rbac.Role;
import io.fabric8.kubernetes.api.model.rbac.RoleBinding;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Gathers a tenant's {@code namespaceMetadata} and {@code objectMetadata}. */
final class MetadataConverter {
    private static final String ONLY_SOME =
            "Tenantry does not set metadata by selector; namespaces keep what they have, unguarded. Use environments";

    /** Without a cluster to ask, only these kinds' plurals are known. */
    private static final Map<String, String> RESOURCES = Stream.of(
                    Pod.class,
                    Service.class,
                    ConfigMap.class,
                    Secret.class,
                    ServiceAccount.class,
                    PersistentVolumeClaim.class,
                    Deployment.class,
                    StatefulSet.class,
                    DaemonSet.class,
                    Job.class,
                    CronJob.class,
                    Ingress.class,
                    NetworkPolicy.class,
                    Role.class,
                    RoleBinding.class)
            .collect(toMap(HasMetadata::getKind, HasMetadata::getFullResourceName));

    private final String tenant;
    private final KeyRules namespaces = new KeyRules();
    private final Map<String, KeyRules> objects = new TreeMap<>();

    MetadataConverter(String tenant) {
        this.tenant = tenant;
        // Selectors outside the input rely on it, so new namespaces need it and owners must not forge it.
        namespaces.label(Capsule.TENANT_LABEL, tenant);
    }

    void read(Cursor object, boolean legacy) {
        Cursor options = object.get("spec").get("namespaceOptions");
        namespaces.add(options.get("additionalMetadata"));
        for (Cursor entry : options.get("additionalMetadataList").items()) {
            if (Selectors.takesAll(entry.get("namespaceSelector"), tenant)) {
                namespaces.add(entry);
            } else {
                entry.lose(ONLY_SOME);
            }
        }
        namespaces.forbidListed(options);
        if (legacy) {
            Cursor annotations = object.get("metadata").get("annotations");
            for (String map : KeyRules.MAPS) {
                String key = Capsule.GROUP + "/forbidden-namespace-" + map;
                namespaces.forbid(
                        List.of(annotations.get(key).text().split(",", -1)), annotations.get(key + "-regexp"));
            }
        }
        options.get("requiredMetadata")
                .lose("Tenantry cannot require labels or annotations of one tenant's namespaces");
        options.get("managedMetadataOnly")
                .lose("owners may set any key that is not forbidden; see forbiddenKeyPatterns");

        Cursor services = object.get("spec").get("serviceOptions");
        of("services").add(services.get("additionalMetadata"));
        of("services").forbidListed(services);
        of("pods").add(object.get("spec").get("podOptions").get("additionalMetadata"));
    }

    /** An entry of a rule's {@code enforce.metadata}. */
    void enforce(Cursor entry, EnforceRule rule) {
        List<String> kinds = entry.get("kinds").texts();
        entry.get("apiGroups").skip();
        List<KeyRules> known = kinds.stream()
                .flatMap(kind -> kind.equals("Namespace")
                        ? Stream.of(namespaces)
                        : Stream.ofNullable(RESOURCES.get(kind)).map(this::of))
                .toList();
        String unknown =
                "the import knows only Kubernetes' common kinds; list others in spec.objectMetadata by their plurals";
        if (known.isEmpty() || !rule.everywhere()) {
            entry.leave(rule.severity(), known.isEmpty() ? unknown : ONLY_SOME);
            return;
        }
        if (known.size() < kinds.size()) {
            entry.get("kinds").report(rule.severity(), unknown);
        }
        known.forEach(keys -> keys.enforce(entry, rule));
    }

    void writeTo(ObjectNode spec) {
        Trees.put(spec, "namespaceMetadata", namespaces.toJson());
        var alike = new LinkedHashMap<ObjectNode, List<String>>();
        objects.forEach((resource, keys) ->
                alike.computeIfAbsent(keys.toJson(), any -> new ArrayList<>()).add(resource));
        alike.remove(Trees.object());
        alike.forEach((keys, resources) -> spec.withArrayProperty("objectMetadata")
                .add(Trees.put(Trees.object(), "resources", resources).<JsonNode>setAll(keys)));
    }

    private KeyRules of(String resource) {
        return objects.computeIfAbsent(resource, any -> new KeyRules());
    }
}
