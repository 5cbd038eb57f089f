package dev.tenantry.operator.tenant;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import dev.tenantry.api.Json;
import dev.tenantry.common.PatchOp;
import dev.tenantry.common.Review;
import dev.tenantry.common.Verdict;
import dev.tenantry.common.Webhook;
import dev.tenantry.model.admission.Cel;
import dev.tenantry.model.admission.Fill;
import dev.tenantry.model.tenant.Tolerations;
import dev.tenantry.operator.admission.AdmissionSource;
import dev.tenantry.runtime.cache.Cache;
import io.fabric8.kubernetes.api.model.Namespace;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Adds the tenant's tolerations to a Pod, but for those that it has for the same key, value and effect. */
final class TolerationAssist implements AdmissionSource {
    private final Cache<Namespace> namespaces;
    private final Fill fill;
    private final Webhook webhook;

    TolerationAssist(Cache<Namespace> namespaces, Cel cel) {
        this.namespaces = namespaces;
        fill = Fill.load("pods.tolerations", cel, TolerationAssist.class, "tolerations-fill.yaml");
        webhook = cel.webhook(Webhook.Phase.MUTATING, TolerationAssist.class, "tolerations-webhook.yaml", this::add);
    }

    @Override
    public List<Fill> fills() {
        return List.of(fill);
    }

    @Override
    public List<Webhook> standIns() {
        return List.of(webhook);
    }

    private Verdict add(Review review) {
        ArrayNode own = review.object().deepCopy().withArray("/spec/tolerations");
        List<JsonNode> missing = Optional.ofNullable(review.namespace()).flatMap(namespaces::get).stream()
                .flatMap(namespace -> Tolerations.read(namespace.getMetadata().getAnnotations()).stream())
                .<JsonNode>map(Json.MAPPER::valueToTree)
                .filter(wanted -> own.valueStream()
                        .noneMatch(given -> Stream.of("key", "value", "effect")
                                .allMatch(field -> given.path(field)
                                        .asText()
                                        .equals(wanted.path(field).asText()))))
                .toList();
        return Verdict.change(
                missing.isEmpty() ? List.of() : List.of(PatchOp.set("/spec/tolerations", own.addAll(missing))));
    }
}
