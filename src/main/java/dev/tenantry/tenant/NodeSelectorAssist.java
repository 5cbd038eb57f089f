package dev.tenantry.tenant;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.tenantry.admission.Review;
import dev.tenantry.admission.Rules;
import dev.tenantry.admission.Verdict;
import dev.tenantry.admission.Webhook;
import dev.tenantry.api.Json;
import dev.tenantry.kube.Cache;
import dev.tenantry.kube.Patches;
import io.fabric8.kubernetes.api.model.Namespace;
import java.util.List;
import java.util.Optional;

/** Adds the tenant's node selector to a Pod. A value that the Pod sets itself is left for the policy to judge. */
record NodeSelectorAssist(Cache<Namespace> namespaces) implements Webhook.Handler {

    @Override
    public Verdict judge(Review review) {
        List<String> required = Optional.ofNullable(review.namespace())
                .flatMap(namespaces::get)
                .map(namespace -> Rules.lines(namespace.getMetadata().getAnnotations(), MetadataPlanner.NODE_SELECTOR))
                .orElse(List.of());

        ObjectNode selector = Json.MAPPER.createObjectNode();
        required.stream().map(label -> label.split("=", 2)).forEach(label -> selector.put(label[0], label[1]));
        if (review.object().at("/spec/nodeSelector") instanceof ObjectNode own) {
            selector.setAll(own);
        }
        return Verdict.change(List.of(Patches.Op.set("/spec/nodeSelector", selector)));
    }
}
