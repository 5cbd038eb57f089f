package dev.tenantry.model.audit;

import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.tenantry.api.Keys;
import dev.tenantry.api.TenantNamespace;
import dev.tenantry.common.ResourceType;
import dev.tenantry.model.admission.Rules;
import dev.tenantry.model.policy.CompiledRules;
import dev.tenantry.model.policy.Option;
import dev.tenantry.model.policy.Rule;
import dev.tenantry.model.policy.WaiverSet;
import dev.tenantry.model.quota.Charges;
import dev.tenantry.model.quota.LimitChecks;
import dev.tenantry.model.tenant.MetadataPlanner;
import dev.tenantry.model.tenant.ObjectKeysRule;
import io.fabric8.kubernetes.api.model.Namespace;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/** What one namespace asks of the objects in it. */
public record Standard(
        String tenant,
        List<Rule> rules,
        String podSecurity,
        String podSecurityVersion,
        List<String> nodeSelector,
        List<ObjectKeysRule> keys,
        LimitChecks limits,
        Set<String> liftedGuardrails) {
    /** Outside the tenants only guardrails hold. */
    public static final Standard NO_TENANT =
            new Standard("", List.of(), "", "", List.of(), List.of(), LimitChecks.NONE, Set.of());

    /** {@code place} is absent if the namespace's tenant has no spec, or none that the caller may read. */
    public static Standard of(Namespace namespace, Optional<TenantNamespace> place, WaiverSet waivers) {
        Map<String, String> labels = namespace.getMetadata().getLabels();
        Map<String, String> annotations = namespace.getMetadata().getAnnotations();
        return Keys.tenantOf(namespace)
                .map(tenant -> new Standard(
                        tenant,
                        CompiledRules.read(annotations).stream()
                                .map(rule -> rule.at(waivers.now()))
                                .toList(),
                        labels.getOrDefault(MetadataPlanner.POD_SECURITY + "enforce", ""),
                        labels.getOrDefault(MetadataPlanner.POD_SECURITY + "enforce-version", ""),
                        Rules.lines(annotations, MetadataPlanner.NODE_SELECTOR),
                        ObjectKeysRule.read(annotations),
                        place.map(LimitChecks::of).orElse(LimitChecks.NONE),
                        waivers.lifted(place.stream()).keySet()))
                .orElse(NO_TENANT);
    }

    Stream<ObjectKeysRule> keysFor(ResourceType type) {
        return keys.stream().filter(rule -> rule.resource().equals(type.plural() + "." + type.group()));
    }

    /** With what the LimitRange, the node selector and objectMetadata would add before a guardrail sees it. */
    Examined filled(Examined examined) {
        if (limits.limits().isEmpty() && nodeSelector.isEmpty() && keys.isEmpty()) {
            return examined;
        }
        ObjectNode object = (ObjectNode) examined.object().deepCopy();
        if (examined.isPod()) {
            limits.fillDefaults(object);
            nodeSelector.stream()
                    .map(label -> label.split("=", 2))
                    .forEach(label ->
                            object.withObject("/spec/nodeSelector").putIfAbsent(label[0], TextNode.valueOf(label[1])));
        }
        keysFor(examined.type())
                .filter(rule -> rule.part() != ObjectKeysRule.Part.forbidden)
                .forEach(rule -> object.withObject("/metadata/" + rule.part().name())
                        .putIfAbsent(rule.key(), TextNode.valueOf(rule.value())));
        return new Examined(examined.type(), object, examined.origin());
    }

    /** The resources that it has a say on, beside Pods. */
    public Stream<String> resources(Map<String, Option> options) {
        return Stream.of(
                        rules.stream()
                                .filter(rule -> rule.denies() || rule.warns())
                                .flatMap(rule -> Stream.ofNullable(options.get(rule.option())))
                                .flatMap(Option::resources),
                        keys.stream().map(rule -> rule.resource().replaceFirst("[.]$", "")),
                        Stream.of(Charges.CLAIMS).filter(any -> !limits.limits().isEmpty()))
                .flatMap(Function.identity());
    }
}
