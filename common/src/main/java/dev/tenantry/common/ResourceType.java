package dev.tenantry.common;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import io.fabric8.kubernetes.api.model.GenericKubernetesResource;
import io.fabric8.kubernetes.api.model.GenericKubernetesResourceList;
import io.fabric8.kubernetes.api.model.HasMetadata;
import io.fabric8.kubernetes.api.model.Namespaced;
import io.fabric8.kubernetes.client.KubernetesClient;
import io.fabric8.kubernetes.client.dsl.MixedOperation;
import io.fabric8.kubernetes.client.dsl.Resource;
import io.fabric8.kubernetes.client.dsl.base.ResourceDefinitionContext;
import io.fabric8.kubernetes.client.utils.ApiVersionUtil;
import java.net.URLEncoder;
import org.jspecify.annotations.Nullable;

/** A kind that is only known at run time. */
public record ResourceType(String apiVersion, String kind, String plural, boolean namespaced) {

    /** Reading a class's annotations costs more than the lookup in a cache that usually follows. */
    private static final ClassValue<ResourceType> OF_CLASS = new ClassValue<>() {
        @Override
        protected ResourceType computeValue(Class<?> kind) {
            return new ResourceType(
                    HasMetadata.getApiVersion(kind),
                    HasMetadata.getKind(kind),
                    HasMetadata.getPlural(kind),
                    Namespaced.class.isAssignableFrom(kind));
        }
    };

    public static ResourceType of(Class<? extends HasMetadata> kind) {
        return OF_CLASS.get(kind);
    }

    public String group() {
        return requireNonNullElse(ApiVersionUtil.trimGroupOrNull(apiVersion), "");
    }

    /** As kubectl and RBAC name it, whatever the version. */
    public String resource() {
        return resource(group(), plural);
    }

    public static String resource(String group, String plural) {
        return group.isEmpty() ? plural : plural + "." + group;
    }

    /** The URL path of its objects in one namespace, or with none in all. */
    public String path(@Nullable String namespace) {
        ObjectKey.checkNamespace(namespace);
        return (group().isEmpty() ? "api/" : "apis/") + apiVersion
                + (namespace == null ? "" : "/namespaces/" + namespace) + "/" + plural;
    }

    /** The same for one object. */
    public String path(@Nullable String namespace, String name) {
        return path(namespace) + "/" + URLEncoder.encode(name, UTF_8).replace("+", "%20");
    }

    public boolean isSecret() {
        return resource().equals("secrets");
    }

    public MixedOperation<GenericKubernetesResource, GenericKubernetesResourceList, Resource<GenericKubernetesResource>>
            in(KubernetesClient client) {
        return client.genericKubernetesResources(new ResourceDefinitionContext.Builder()
                .withGroup(group())
                .withVersion(ApiVersionUtil.trimVersion(apiVersion))
                .withKind(kind)
                .withPlural(plural)
                .withNamespaced(namespaced)
                .build());
    }
}
