package dev.tenantry.inspect.overview;

import static java.util.stream.Collectors.toSet;

import com.fasterxml.jackson.databind.JsonNode;
import dev.tenantry.api.Json;
import dev.tenantry.api.Keys;
import dev.tenantry.api.Principal;
import dev.tenantry.api.Tenant;
import dev.tenantry.common.Caller;
import dev.tenantry.common.ResourceType;
import dev.tenantry.model.tenant.ResolvedTenant;
import dev.tenantry.model.tenant.SelfServiceRules;
import dev.tenantry.model.tenant.Subjects;
import io.fabric8.kubernetes.api.model.HasMetadata;
import io.fabric8.kubernetes.api.model.authorization.v1.ResourceRule;
import io.fabric8.kubernetes.api.model.authorization.v1.SelfSubjectRulesReview;
import io.fabric8.kubernetes.api.model.authorization.v1.SelfSubjectRulesReviewSpec;
import io.fabric8.kubernetes.client.KubernetesClient;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The caller, as the API server sees them. Every authenticated user may ask these questions. */
public final class Self {
    /** No namespace can have this name, so the rules that hold in it are the cluster-wide ones. */
    private static final String NOWHERE = "-";

    private final KubernetesClient client;
    private final Caller caller;
    private @Nullable List<ResourceRule> clusterWide;

    public Self(KubernetesClient client) {
        this.client = client;
        String review = client.raw(
                "/apis/authentication.k8s.io/v1/selfsubjectreviews",
                "POST",
                Json.write(Map.of("apiVersion", "authentication.k8s.io/v1", "kind", "SelfSubjectReview")));
        caller = Json.MAPPER.convertValue(Json.read(review, JsonNode.class).at("/status/userInfo"), Caller.class);
    }

    public String name() {
        return caller.username();
    }

    /** The Tenants that the caller's rules name, which is how owners and members may get their own. */
    public List<ResolvedTenant> namedTenants() {
        Stream<String> names = tenantRules("get").flatMap(rule -> rule.getResourceNames().stream());
        return ReadableTenants.resolve(
                client, ReadableTenants.named(client, Tenant.class, names).values());
    }

    /** Only owners get this verb by name, and they get it whether or not they may read their Tenant. */
    public boolean hasSelfService() {
        return tenantRules("self-service").findAny().isPresent();
    }

    /** An empty {@code namespace} or {@code name} stands for all. */
    public boolean may(String verb, Class<? extends HasMetadata> kind, String namespace, String name) {
        ResourceType type = ResourceType.of(kind);
        var review = Map.of(
                "spec",
                Map.of(
                        "resourceAttributes",
                        Map.of(
                                "verb",
                                verb,
                                "group",
                                type.group(),
                                "resource",
                                type.plural(),
                                "namespace",
                                namespace,
                                "name",
                                name)));
        return Json.read(
                        client.raw(
                                "/apis/authorization.k8s.io/v1/selfsubjectaccessreviews", "POST", Json.write(review)),
                        JsonNode.class)
                .at("/status/allowed")
                .asBoolean();
    }

    public boolean may(String verb, Class<? extends HasMetadata> kind) {
        return may(verb, kind, "", "");
    }

    /** As self-service would see the caller in this tenant. */
    public SelfServiceRules.Asker askerIn(ResolvedTenant tenant) {
        return new SelfServiceRules.Asker(Subjects.identities(caller).collect(toSet()), List.of(tenant));
    }

    boolean is(Principal principal) {
        return Subjects.identities(caller).anyMatch(Subjects.identity(Subjects.of(principal))::equals);
    }

    /** Whether a RoleBinding there gives the caller anything. A review lists the rules of each binding, repeats too. */
    boolean isBoundIn(String namespace) {
        return rulesIn(namespace).size() > clusterWide().size();
    }

    private Stream<ResourceRule> tenantRules(String verb) {
        return clusterWide().stream()
                .filter(rule -> rule.getApiGroups().contains(Keys.GROUP)
                        && rule.getResources().contains(HasMetadata.getPlural(Tenant.class))
                        && rule.getVerbs().contains(verb));
    }

    private synchronized List<ResourceRule> clusterWide() {
        if (clusterWide == null) {
            clusterWide = rulesIn(NOWHERE);
        }
        return clusterWide;
    }

    private List<ResourceRule> rulesIn(String namespace) {
        var review = new SelfSubjectRulesReview();
        review.setSpec(new SelfSubjectRulesReviewSpec(namespace));
        return client.authorization()
                .v1()
                .selfSubjectRulesReview()
                .create(review)
                .getStatus()
                .getResourceRules();
    }
}
