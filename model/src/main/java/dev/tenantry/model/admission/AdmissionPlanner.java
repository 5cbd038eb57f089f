package dev.tenantry.model.admission;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.groupingBy;

import com.fasterxml.jackson.databind.JsonNode;
import dev.tenantry.api.Json;
import dev.tenantry.api.Keys;
import dev.tenantry.common.Hashes;
import dev.tenantry.common.Installation;
import dev.tenantry.common.Webhook;
import io.fabric8.kubernetes.api.model.LabelSelector;
import io.fabric8.kubernetes.api.model.LabelSelectorBuilder;
import io.fabric8.kubernetes.api.model.ObjectMeta;
import io.fabric8.kubernetes.api.model.admissionregistration.v1.MatchResources;
import io.fabric8.kubernetes.api.model.admissionregistration.v1.MutatingAdmissionPolicy;
import io.fabric8.kubernetes.api.model.admissionregistration.v1.MutatingAdmissionPolicyBinding;
import io.fabric8.kubernetes.api.model.admissionregistration.v1.MutatingAdmissionPolicyBindingBuilder;
import io.fabric8.kubernetes.api.model.admissionregistration.v1.MutatingAdmissionPolicyBuilder;
import io.fabric8.kubernetes.api.model.admissionregistration.v1.MutatingAdmissionPolicySpecBuilder;
import io.fabric8.kubernetes.api.model.admissionregistration.v1.MutatingWebhook;
import io.fabric8.kubernetes.api.model.admissionregistration.v1.MutatingWebhookBuilder;
import io.fabric8.kubernetes.api.model.admissionregistration.v1.MutatingWebhookConfiguration;
import io.fabric8.kubernetes.api.model.admissionregistration.v1.MutatingWebhookConfigurationBuilder;
import io.fabric8.kubernetes.api.model.admissionregistration.v1.ValidatingAdmissionPolicy;
import io.fabric8.kubernetes.api.model.admissionregistration.v1.ValidatingAdmissionPolicyBinding;
import io.fabric8.kubernetes.api.model.admissionregistration.v1.ValidatingAdmissionPolicyBindingBuilder;
import io.fabric8.kubernetes.api.model.admissionregistration.v1.ValidatingAdmissionPolicyBuilder;
import io.fabric8.kubernetes.api.model.admissionregistration.v1.ValidatingAdmissionPolicySpec;
import io.fabric8.kubernetes.api.model.admissionregistration.v1.ValidatingAdmissionPolicySpecBuilder;
import io.fabric8.kubernetes.api.model.admissionregistration.v1.ValidatingWebhook;
import io.fabric8.kubernetes.api.model.admissionregistration.v1.ValidatingWebhookConfiguration;
import io.fabric8.kubernetes.api.model.admissionregistration.v1.ValidatingWebhookConfigurationBuilder;
import io.fabric8.kubernetes.api.model.admissionregistration.v1.WebhookClientConfig;
import java.util.List;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Turns guards and webhooks into the objects that the API server stores, with its defaults spelled out. */
public record AdmissionPlanner(Installation installation, Function<String, ObjectMeta> metadata) {
    static final String PREFIX = "tenantry-";
    private static final String CONFIGURATION = "tenantry";
    private static final int TIMEOUT_SECONDS = 5;

    public record Policy(ValidatingAdmissionPolicy policy, ValidatingAdmissionPolicyBinding binding) {}

    public record Filling(MutatingAdmissionPolicy policy, MutatingAdmissionPolicyBinding binding) {}

    public List<Policy> policies(List<Guard> guards) {
        return guards.stream().collect(groupingBy(Guard::name, TreeMap::new, Collectors.toList())).values().stream()
                .map(this::policy)
                .toList();
    }

    /** The first part that has selectors gives them. Everything else adds up. */
    public Policy policy(List<Guard> parts) {
        var specs = parts.stream().map(Guard::spec).toList();
        var constraints = specs.stream()
                .map(ValidatingAdmissionPolicySpec::getMatchConstraints)
                .filter(Objects::nonNull)
                .toList();
        var spec = new ValidatingAdmissionPolicySpecBuilder()
                .withFailurePolicy(requireNonNullElse(specs.get(0).getFailurePolicy(), "Fail"))
                .withNewMatchConstraints()
                .withMatchPolicy("Equivalent")
                .withNamespaceSelector(
                        outsideSystemNamespaces(constraints.get(0).getNamespaceSelector()))
                .withObjectSelector(orEverything(constraints.get(0).getObjectSelector()))
                .withResourceRules(union(constraints, MatchResources::getResourceRules))
                .withExcludeResourceRules(union(constraints, MatchResources::getExcludeResourceRules))
                .endMatchConstraints()
                .withMatchConditions(union(specs, ValidatingAdmissionPolicySpec::getMatchConditions))
                .withVariables(union(specs, ValidatingAdmissionPolicySpec::getVariables))
                .withValidations(union(specs, ValidatingAdmissionPolicySpec::getValidations))
                .build();
        spec.getValidations().forEach(validation -> validation.setReason("Forbidden"));

        String name = PREFIX + parts.get(0).name();
        var binding = new ValidatingAdmissionPolicyBindingBuilder()
                .withMetadata(metadata.apply(name))
                .withNewSpec()
                .withPolicyName(name)
                .withValidationActions(parts.get(0).action().name())
                .endSpec();
        return new Policy(
                new ValidatingAdmissionPolicyBuilder()
                        .withMetadata(metadata.apply(name))
                        .withSpec(spec)
                        .build(),
                binding.build());
    }

    /** A fill never decides, so one that fails is skipped. */
    public Filling filling(Fill fill) {
        MatchResources constraints = fill.spec().getMatchConstraints();
        String name = PREFIX + "fill-" + fill.name();
        var spec = new MutatingAdmissionPolicySpecBuilder(fill.spec())
                .withFailurePolicy("Ignore")
                .withReinvocationPolicy("IfNeeded")
                .editMatchConstraints()
                .withMatchPolicy("Equivalent")
                .withNamespaceSelector(outsideSystemNamespaces(constraints.getNamespaceSelector()))
                .withObjectSelector(orEverything(constraints.getObjectSelector()))
                .endMatchConstraints()
                .build();
        return new Filling(
                new MutatingAdmissionPolicyBuilder()
                        .withMetadata(metadata.apply(name))
                        .withSpec(spec)
                        .build(),
                new MutatingAdmissionPolicyBindingBuilder()
                        .withMetadata(metadata.apply(name))
                        .withNewSpec()
                        .withPolicyName(name)
                        .endSpec()
                        .build());
    }

    public MutatingWebhookConfiguration mutating(
            List<Webhook> webhooks, Function<Webhook, WebhookClientConfig> clients) {
        List<MutatingWebhook> complete = complete(webhooks, Webhook.Phase.MUTATING, clients)
                .map(hook -> hook.withReinvocationPolicy(requireNonNullElse(hook.getReinvocationPolicy(), "Never"))
                        .build())
                .toList();
        return new MutatingWebhookConfigurationBuilder()
                .withMetadata(configurationMetadata(complete))
                .withWebhooks(complete)
                .build();
    }

    public ValidatingWebhookConfiguration validating(
            List<Webhook> webhooks, Function<Webhook, WebhookClientConfig> clients) {
        List<ValidatingWebhook> complete = complete(webhooks, Webhook.Phase.VALIDATING, clients)
                .map(hook -> Json.MAPPER.convertValue(hook.build(), ValidatingWebhook.class))
                .toList();
        return new ValidatingWebhookConfigurationBuilder()
                .withMetadata(configurationMetadata(complete))
                .withWebhooks(complete)
                .build();
    }

    /** What of a configuration's webhooks is kept as planned. Where the platform edits them, only where they lead is. */
    public Object comparable(List<?> webhooks) {
        return installation.preset().rewritesWebhooks()
                ? Json.MAPPER.<JsonNode>valueToTree(webhooks).findValues("clientConfig")
                : webhooks;
    }

    private Stream<MutatingWebhookBuilder> complete(
            List<Webhook> webhooks, Webhook.Phase phase, Function<Webhook, WebhookClientConfig> clients) {
        return webhooks.stream().filter(webhook -> webhook.phase() == phase).map(webhook -> {
            MutatingWebhook spec = webhook.spec();
            return new MutatingWebhookBuilder(spec)
                    .withName(spec.getName() + "." + Keys.GROUP)
                    .withClientConfig(clients.apply(webhook))
                    .withAdmissionReviewVersions("v1")
                    .withMatchPolicy("Equivalent")
                    .withNamespaceSelector(outsideSystemNamespaces(orEverything(spec.getNamespaceSelector())))
                    .withObjectSelector(orEverything(spec.getObjectSelector()))
                    .withSideEffects(requireNonNullElse(spec.getSideEffects(), "None"))
                    .withTimeoutSeconds(requireNonNullElse(spec.getTimeoutSeconds(), TIMEOUT_SECONDS));
        });
    }

    private ObjectMeta configurationMetadata(List<?> webhooks) {
        ObjectMeta named = metadata.apply(CONFIGURATION);
        // AKS would otherwise rewrite the selectors, and the two would take turns for ever.
        named.getAnnotations().put("admissions.enforcer/disabled", "true");
        if (installation.preset().rewritesWebhooks()) {
            // A new plan shows here, as it does not in what is compared.
            named.getAnnotations().put(Keys.GROUP + "/revision", Hashes.uuidOf(Json.write(webhooks)));
        }
        return named;
    }

    /** What selects namespaces never selects the system's, whatever labels they carry. */
    private LabelSelector outsideSystemNamespaces(@Nullable LabelSelector selector) {
        return selector == null
                ? new LabelSelector()
                : new LabelSelectorBuilder(selector)
                        .addNewMatchExpression()
                        .withKey(Keys.NAMESPACE_NAME)
                        .withOperator("NotIn")
                        .withValues(installation.systemNamespaces())
                        .endMatchExpression()
                        .build();
    }

    private static LabelSelector orEverything(@Nullable LabelSelector selector) {
        return selector == null ? new LabelSelector() : selector;
    }

    private static <P, T> List<T> union(List<P> parts, Function<P, List<T>> entries) {
        return parts.stream()
                .flatMap(part -> entries.apply(part).stream())
                .distinct()
                .toList();
    }
}
