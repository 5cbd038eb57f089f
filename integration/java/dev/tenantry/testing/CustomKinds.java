package dev.tenantry.testing;

import static dev.tenantry.testing.Eventually.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;

/** CRDs that stand for other projects' kinds. */
public final class CustomKinds {
    private CustomKinds() {}

    /** A namespaced kind that takes any fields, and that every tenant's admins may use. */
    public static void install(User admin, String group, String kind, String plural) {
        install(admin, definition(group, "v1", kind, plural));
    }

    public static JsonNode definition(String group, String version, String kind, String plural) {
        return Yaml.parse("""
                metadata:
                  name: %3$s.%1$s
                  annotations: {api-approved.kubernetes.io: "unapproved, a stand-in"}
                spec:
                  group: %1$s
                  scope: Namespaced
                  names: {kind: %2$s, plural: %3$s}
                  versions:
                    - name: %4$s
                      served: true
                      storage: true
                      schema: {openAPIV3Schema: {type: object, x-kubernetes-preserve-unknown-fields: true}}
                """.formatted(group, kind, plural, version));
    }

    public static void install(User admin, JsonNode crd) {
        String name = crd.at("/metadata/name").asText();
        admin.apply(Ref.cluster("CustomResourceDefinition", name), crd.toString())
                .allowed();
        admin.apply(Ref.cluster("ClusterRole", name), """
                metadata: {labels: {rbac.authorization.k8s.io/aggregate-to-admin: "true"}}
                rules: [{apiGroups: [%s], resources: [%s], verbs: ["*"]}]
                """.formatted(
                                crd.at("/spec/group"), crd.at("/spec/names/plural")))
                .allowed();
        eventually(() -> {
            admin.read(Ref.all("default", crd.at("/spec/names/kind").asText()));
            assertThat(admin.read(Ref.cluster("ClusterRole", "admin")).toString())
                    .contains(crd.at("/spec/names/plural").toString());
        });
    }
}
