package dev.tenantry.kube;

import static java.util.Objects.requireNonNullElse;

import io.fabric8.kubernetes.api.model.GenericKubernetesResource;
import io.fabric8.kubernetes.api.model.GenericKubernetesResourceList;
import io.fabric8.kubernetes.client.KubernetesClient;
import io.fabric8.kubernetes.client.dsl.MixedOperation;
import io.fabric8.kubernetes.client.dsl.Resource;
import io.fabric8.kubernetes.client.dsl.base.ResourceDefinitionContext;
import io.fabric8.kubernetes.client.utils.ApiVersionUtil;

/** A kind that is only known at run time. */
public record ResourceType(String apiVersion, String kind, String plural, boolean namespaced) {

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
