package dev.tenantry.operator.objectmetadata;

import static java.util.stream.Collectors.toSet;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.tenantry.common.Memo;
import dev.tenantry.common.Outcome;
import dev.tenantry.common.PatchOp;
import dev.tenantry.common.Review;
import dev.tenantry.common.Verdict;
import dev.tenantry.common.Webhook;
import dev.tenantry.model.admission.Cel;
import dev.tenantry.model.admission.Fill;
import dev.tenantry.model.admission.Guard;
import dev.tenantry.model.tenant.ObjectKeysRule;
import dev.tenantry.model.tenant.ResolvedTenant;
import dev.tenantry.operator.admission.AdmissionInstaller;
import dev.tenantry.operator.admission.AdmissionSource;
import dev.tenantry.operator.provisioning.TenantPart;
import dev.tenantry.operator.provisioning.Wishes;
import dev.tenantry.operator.wiring.Wiring;
import dev.tenantry.runtime.cache.Cache;
import io.fabric8.kubernetes.api.model.Namespace;
import io.fabric8.kubernetes.api.model.admissionregistration.v1.RuleWithOperations;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;

/** A guard refuses wrong values and forbidden keys. The assist adds what is missing, and sees only the kinds that some tenant names. */
public final class ObjectMetadataFeature implements AdmissionSource, TenantPart {
    private final Cel cel;
    private final AdmissionInstaller admission;
    private final Cache<Namespace> namespaces;
    private final List<Guard> guards;
    private final Wishes resources;
    private final Memo<Set<String>, List<Webhook>> webhooks = new Memo<>(this::webhookFor);

    private ObjectMetadataFeature(Wiring wiring) {
        cel = wiring.cel();
        admission = wiring.admission();
        namespaces = wiring.caches().all(Namespace.class);
        guards = List.of(Guard.load("object-metadata", cel, ObjectMetadataFeature.class, "object-metadata.yaml"));
        resources = new Wishes(
                wiring.tenants().all(),
                tenant -> tenant.readableSpec().stream()
                        .flatMap(ObjectKeysRule::filledBy)
                        .collect(toSet()));
    }

    public static void declare(Wiring wiring) {
        var feature = new ObjectMetadataFeature(wiring);
        wiring.admission().add(feature);
        wiring.provisioning().addToTenants(feature);
    }

    @Override
    public List<Guard> guards() {
        return guards;
    }

    @Override
    public List<Webhook> webhooks() {
        return webhooks.get(resources.all());
    }

    /** The webhook stays beside it, and then finds nothing to add. */
    @Override
    public List<Fill> fills() {
        return List.of(Fill.load("objects.metadata", cel, ObjectMetadataFeature.class, "object-metadata-fill.yaml"));
    }

    @Override
    public void onChange(Runnable listener) {
        resources.onChange(listener);
    }

    @Override
    public Outcome provide(ResolvedTenant tenant) {
        return tenant.spec().objectMetadata().isEmpty()
                        || admission.stateOf(this).isReady()
                ? Outcome.DONE
                : Outcome.UNKNOWN;
    }

    private List<Webhook> webhookFor(Set<String> kinds) {
        Webhook webhook = cel.webhook(
                Webhook.Phase.MUTATING, ObjectMetadataFeature.class, "object-metadata-webhook.yaml", this::fill);
        webhook.spec()
                .setRules(kinds.stream()
                        .map(kind -> kind.split("[.]", 2))
                        .map(parts -> new RuleWithOperations(
                                List.of(parts[1]),
                                List.of("*"),
                                List.of("CREATE", "UPDATE"),
                                List.of(parts[0]),
                                "Namespaced"))
                        .toList());
        return kinds.isEmpty() ? List.of() : List.of(webhook);
    }

    /** A value that the object sets itself is left for the guard to judge. */
    private Verdict fill(Review review) {
        ObjectNode metadata = review.object().path("metadata").deepCopy();
        var changed = new TreeSet<String>();
        Optional.ofNullable(review.namespace()).flatMap(namespaces::get).stream()
                .flatMap(
                        namespace -> ObjectKeysRule.read(namespace.getMetadata().getAnnotations()).stream())
                .filter(rule -> rule.part() != ObjectKeysRule.Part.forbidden
                        && rule.resource()
                                .equals(review.resource().resource() + "."
                                        + review.resource().group()))
                .filter(rule -> !metadata.path(rule.part().name()).has(rule.key()))
                .forEach(rule -> {
                    metadata.withObjectProperty(rule.part().name()).put(rule.key(), rule.value());
                    changed.add(rule.part().name());
                });
        return Verdict.change(changed.stream()
                .map(part -> PatchOp.set("/metadata/" + part, metadata.path(part)))
                .toList());
    }
}
