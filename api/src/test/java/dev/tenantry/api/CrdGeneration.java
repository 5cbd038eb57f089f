package dev.tenantry.api;

import com.fasterxml.jackson.annotation.JsonClassDescription;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.fabric8.crd.generator.annotation.AdditionalPrinterColumn;
import io.fabric8.crdv2.generator.CRDGenerator;
import io.fabric8.crdv2.generator.CRDPostProcessor;
import io.fabric8.kubernetes.api.model.HasMetadata;
import io.fabric8.kubernetes.api.model.apiextensions.v1.CustomResourceColumnDefinition;
import io.fabric8.kubernetes.api.model.apiextensions.v1.CustomResourceDefinition;
import io.fabric8.kubernetes.client.utils.KubernetesSerialization;
import io.fabric8.kubernetes.client.utils.YamlDumpSettingsBuilder;
import java.lang.reflect.ParameterizedType;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.Stream;

/** Generates the chart's CRDs from the Java types. */
final class CrdGeneration {
    static final List<Class<? extends HasMetadata>> KINDS = List.copyOf(OwnKinds.ALL);

    private static final KubernetesSerialization YAML = new KubernetesSerialization(
            new ObjectMapper(),
            false,
            new YamlDumpSettingsBuilder().setMinimizeQuotes(true).build());

    private CrdGeneration() {}

    static CustomResourceDefinition generate(Class<? extends HasMetadata> kind, Path scratch) {
        var generated = new AtomicReference<CustomResourceDefinition>();
        new CRDGenerator()
                .inOutputDir(scratch.toFile())
                .customResourceClasses(List.of(kind))
                .withPostProcessor(new CRDPostProcessor() {
                    @Override
                    public HasMetadata process(HasMetadata crd, String version) {
                        generated.set((CustomResourceDefinition) crd);
                        return crd;
                    }
                })
                .generate();
        finish(generated.get(), kind);
        return generated.get();
    }

    static String yaml(CustomResourceDefinition crd) {
        return "# Generated from the Java types by `mvn test -Dtest=CrdsTest -Dcrds.update`.\n" + YAML.asYaml(crd);
    }

    private static void finish(CustomResourceDefinition crd, Class<?> kind) {
        crd.getMetadata().setAnnotations(Map.of("helm.sh/resource-policy", "keep"));
        var version = crd.getSpec().getVersions().get(0);
        version.setAdditionalPrinterColumns(columns(kind));

        var root = version.getSchema().getOpenAPIV3Schema();
        var types = ((ParameterizedType) kind.getGenericSuperclass()).getActualTypeArguments();
        root.setDescription(kind.getAnnotation(JsonClassDescription.class).value());

        var spec = root.getProperties().get("spec");
        spec.setDescription("What is wanted.");
        FieldSchemas.describe(spec, (Class<?>) types[0]);
        if (types[0] == TenantSpec.class) {
            // Only the budget moves.
            var fields = spec.getProperties();
            Stream.of(
                            fields.get("namespaceQuota"),
                            fields.get("subTenants").getProperties().get("quota"),
                            fields.get("environments")
                                    .getItems()
                                    .getSchema()
                                    .getProperties()
                                    .get("namespaceQuota"))
                    .forEach(quota -> quota.getProperties().remove("moveOnDryRun"));
        }
        if (kind == TenantClass.class) {
            ClassSchema.fromTenants(spec);
        }
        if (spec.getRequired().isEmpty()) {
            spec.setDefault(Json.MAPPER.createObjectNode());
        } else {
            root.setRequired(List.of("spec"));
        }

        if (types[1] == Void.class) {
            root.getProperties().remove("status");
            version.setSubresources(null);
            return;
        }
        var status = root.getProperties().get("status");
        status.setDescription("What the operator last saw.");
        // Without this, kstatus takes an object that nobody has looked at for a ready one.
        status.setDefault(Json.MAPPER.createObjectNode().put("observedGeneration", -1));
        FieldSchemas.describe(status, (Class<?>) types[1]);
    }

    /** In the order declared, where the generator sorts them by path. */
    private static List<CustomResourceColumnDefinition> columns(Class<?> kind) {
        var declared = Stream.of(kind.getAnnotationsByType(AdditionalPrinterColumn.class))
                .map(column ->
                        column(column.name(), column.jsonPath(), column.type().getValue(), column.priority()));
        return Stream.concat(declared, Stream.of(column("Age", ".metadata.creationTimestamp", "date", 0)))
                .toList();
    }

    private static CustomResourceColumnDefinition column(String name, String path, String type, int priority) {
        return new CustomResourceColumnDefinition(null, null, path, name, priority == 0 ? null : priority, type);
    }
}
