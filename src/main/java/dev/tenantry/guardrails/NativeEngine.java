package dev.tenantry.guardrails;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import com.fasterxml.jackson.databind.JsonNode;
import dev.tenantry.admission.AdmissionInstaller;
import dev.tenantry.admission.Cel;
import dev.tenantry.api.GuardrailsSpec;
import dev.tenantry.api.Json;
import dev.tenantry.api.Keys;
import dev.tenantry.kube.Applier;
import dev.tenantry.kube.Cache;
import dev.tenantry.kube.Installation;
import dev.tenantry.kube.Outcome;
import dev.tenantry.kube.Owned;
import dev.tenantry.kube.Platform;
import io.fabric8.kubernetes.api.model.HasMetadata;
import io.fabric8.kubernetes.api.model.LabelSelector;
import io.fabric8.kubernetes.api.model.ObjectMeta;
import io.fabric8.kubernetes.api.model.admissionregistration.v1.MatchResources;
import io.fabric8.kubernetes.api.model.admissionregistration.v1.NamedRuleWithOperations;
import io.fabric8.kubernetes.api.model.admissionregistration.v1.ValidatingAdmissionPolicy;
import io.fabric8.kubernetes.api.model.admissionregistration.v1.ValidatingAdmissionPolicyBinding;
import io.fabric8.kubernetes.api.model.admissionregistration.v1.ValidatingAdmissionPolicyBindingBuilder;
import io.fabric8.kubernetes.api.model.admissionregistration.v1.ValidatingAdmissionPolicyBuilder;
import io.fabric8.kubernetes.api.model.admissionregistration.v1.ValidatingAdmissionPolicySpec;
import io.fabric8.kubernetes.api.model.admissionregistration.v1.ValidatingAdmissionPolicySpecBuilder;
import io.fabric8.kubernetes.api.model.admissionregistration.v1.ValidationBuilder;
import io.fabric8.kubernetes.api.model.admissionregistration.v1.Variable;
import io.fabric8.kubernetes.api.model.rbac.ClusterRole;
import io.fabric8.kubernetes.client.KubernetesClientException;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Enforces through ValidatingAdmissionPolicies, one for each guardrail, so that a bad one fails alone. */
final class NativeEngine implements Engine {
    private static final String PREFIX = "tenantry-guardrail-";
    private static final int UNPROCESSABLE = 422;

    private final Platform platform;
    private final Cache<ClusterRole> roles;
    private final Applier<ValidatingAdmissionPolicy> policies;
    private final Applier<ValidatingAdmissionPolicyBinding> bindings;

    NativeEngine(Platform platform, Runnable onChange) {
        this.platform = platform;
        roles = platform.caches().all(ClusterRole.class);
        policies = new Applier<>(
                platform.client(),
                platform.caches().onDemand(ValidatingAdmissionPolicy.class, Guardrail.MANAGED_BY),
                ValidatingAdmissionPolicy::getSpec);
        bindings = new Applier<>(
                platform.client(),
                platform.caches().onDemand(ValidatingAdmissionPolicyBinding.class, Guardrail.MANAGED_BY),
                ValidatingAdmissionPolicyBinding::getSpec);
        Stream.of(policies, bindings).forEach(kind -> kind.cache().onChange(changed -> onChange.run()));
    }

    @Override
    public GuardrailsSpec.Engine kind() {
        return GuardrailsSpec.Engine.ValidatingAdmissionPolicy;
    }

    @Override
    public Progress install(GuardrailsSpec spec, List<Guardrail> guardrails, Set<String> keep) {
        if (!isAvailable()) {
            return new Progress(AdmissionInstaller.UNSUPPORTED, Map.of());
        }
        var outcomes = new TreeMap<String, Outcome>();
        guardrails.forEach(guardrail -> outcomes.put(guardrail.name(), apply(guardrail)));
        removeAllBut(keep);
        return new Progress(Outcome.DONE, outcomes);
    }

    @Override
    public boolean isInstalled() {
        return isAvailable()
                && Stream.of(policies, bindings)
                        .anyMatch(kind -> !kind.cache().list().isEmpty());
    }

    @Override
    public void remove() {
        removeAllBut(Set.of());
    }

    /** Throws if discovery fails, which must not pass for a no. */
    boolean isAvailable() {
        boolean served = platform.discovery().servesAdmissionPolicies();
        if (served) {
            Stream.of(policies, bindings).forEach(kind -> kind.cache().start());
        }
        return served;
    }

    private Outcome apply(Guardrail guardrail) {
        String name = PREFIX + guardrail.name();
        try {
            policies.apply(new ValidatingAdmissionPolicyBuilder()
                    .withMetadata(metadata(name))
                    .withSpec(spec(guardrail))
                    .build());
        } catch (KubernetesClientException e) {
            if (e.getCode() != UNPROCESSABLE) {
                throw e;
            }
            return Outcome.terminal(INVALID, CelErrors.of(e));
        }
        bindings.apply(new ValidatingAdmissionPolicyBindingBuilder()
                .withMetadata(metadata(name))
                .withNewSpec()
                .withPolicyName(name)
                .withValidationActions(guardrail.enforcement().name())
                .endSpec()
                .build());
        return Outcome.DONE;
    }

    private void removeAllBut(Set<String> keep) {
        removeAllBut(bindings, keep);
        removeAllBut(policies, keep);
    }

    private static <T extends HasMetadata> void removeAllBut(Applier<T> kind, Set<String> keep) {
        Set<String> kept = keep.stream().map(name -> PREFIX + name).collect(toSet());
        kind.cache().list().stream()
                .filter(live -> !kept.contains(live.getMetadata().getName()))
                .forEach(kind::delete);
    }

    private ObjectMeta metadata(String name) {
        ObjectMeta metadata = Installation.anchored(Owned.named(name), roles);
        metadata.getLabels().put(Keys.MANAGED_BY, Guardrail.MANAGED_BY);
        return metadata;
    }

    private static ValidatingAdmissionPolicySpec spec(Guardrail guardrail) {
        List<NamedRuleWithOperations> rules = guardrail.rules().stream()
                .map(rule -> new NamedRuleWithOperations(
                        rule.apiGroups(),
                        rule.apiVersions().isEmpty() ? List.of("*") : rule.apiVersions(),
                        rule.operations().stream()
                                .map(operation -> Json.MAPPER.convertValue(operation, String.class))
                                .toList(),
                        List.of(),
                        rule.resources(),
                        "*"))
                .toList();
        return new ValidatingAdmissionPolicySpecBuilder()
                .withFailurePolicy("Fail")
                .withMatchConstraints(
                        new MatchResources(List.of(), "Equivalent", new LabelSelector(), new LabelSelector(), rules))
                .withMatchConditions(guardrail.conditions())
                .withVariables(new Variable(literal(guardrail.parameters()), "params"))
                .withValidations(guardrail.validations().stream()
                        .map(each -> new ValidationBuilder(each)
                                .withReason("Forbidden")
                                .build())
                        .toList())
                .build();
    }

    /** Kubernetes' CEL wants the elements of a literal to be of one type, which {@code dyn} is. */
    private static String literal(JsonNode value) {
        if (value.isObject()) {
            return value.properties().stream()
                    .map(field -> Cel.literal(field.getKey()) + ": " + literal(field.getValue()))
                    .collect(joining(", ", "dyn({", "})"));
        }
        return value.isArray()
                ? value.valueStream().map(NativeEngine::literal).collect(joining(", ", "dyn([", "])"))
                : "dyn(" + value + ")";
    }
}
