package dev.tenantry.operator.guardrails;

import static java.net.HttpURLConnection.HTTP_CONFLICT;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.re2j.Matcher;
import com.google.re2j.Pattern;
import dev.tenantry.api.Guardrails;
import dev.tenantry.api.GuardrailsSpec;
import dev.tenantry.api.Json;
import dev.tenantry.api.Keys;
import dev.tenantry.api.Patterns;
import dev.tenantry.common.Outcome;
import dev.tenantry.common.Owned;
import dev.tenantry.common.ResourceType;
import dev.tenantry.model.admission.Cel;
import dev.tenantry.model.admission.Guard;
import dev.tenantry.model.admission.Rules;
import dev.tenantry.model.guardrails.GuardrailPlanner;
import dev.tenantry.model.guardrails.Library;
import dev.tenantry.model.tenant.KeptBack;
import dev.tenantry.model.tenant.ResolvedTenant;
import dev.tenantry.operator.provisioning.NamespacePart;
import dev.tenantry.operator.provisioning.Waivers;
import dev.tenantry.operator.wiring.Wiring;
import dev.tenantry.runtime.Platform;
import dev.tenantry.runtime.cache.Cache;
import dev.tenantry.runtime.controller.Controller;
import io.fabric8.kubernetes.api.model.ConfigMap;
import io.fabric8.kubernetes.api.model.GenericKubernetesResource;
import io.fabric8.kubernetes.api.model.Namespace;
import io.fabric8.kubernetes.client.KubernetesClientException;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Wires the feature together, and makes the first Guardrails from the chart's default set. */
public final class GuardrailsFeature implements NamespacePart {
    private static final String DEFAULTS = "tenantry-default-guardrails";
    private static final String SEEDED = "tenantry-guardrails-seeded";
    private static final Pattern SERVICE_ACCOUNTS = Pattern.compile("system:serviceaccounts?:([^:]+)(:.*)?");

    private final Platform platform;
    private final Cache<Guardrails> guardrails;
    private final Cache<ConfigMap> configMaps;
    private final Controller controller;

    private GuardrailsFeature(Wiring wiring) {
        platform = wiring.platform();
        guardrails = platform.caches().all(Guardrails.class);
        configMaps = platform.caches().in(platform.installation().namespace(), ConfigMap.class);
        Waivers waivers = wiring.provisioning().waivers();
        var rollout = new Rollout(
                platform,
                wiring.cel(),
                new NativeEngine(platform, this::wake),
                new GatekeeperEngine(platform, configMaps, this::wake),
                waivers);
        controller = wiring.controller("guardrailsreconciler", Guardrails.class, new GuardrailsReconciler(rollout))
                .wokenBy(
                        configMaps,
                        changed -> spec().filter(spec -> spec.gatekeeper()
                                        .manifestRef()
                                        .name()
                                        .equals(changed.getMetadata().getName()))
                                .isPresent());
        Predicate<String> hasOneLifted = tenant -> waivers.now().ofTenant().apply(tenant).stream()
                .anyMatch(waiver -> !waiver.getSpec().guardrails().isEmpty());
        waivers.onChange(waiver -> wake());
        controller
                .watches(
                        wiring.tenants().all(),
                        ResolvedTenant::revision,
                        tenant -> Stream.of(Guardrails.NAME).filter(any -> hasOneLifted.test(tenant.name())))
                .watches(
                        platform.caches().all(Namespace.class),
                        namespace -> Rules.placement(namespace.getMetadata().getLabels()),
                        namespace ->
                                Keys.tenantOf(namespace).filter(hasOneLifted).map(any -> Guardrails.NAME).stream());
        // Admission notices when an upgrade of the cluster brings admission policies.
        wiring.admission().onStateChange(this::wake);
        wiring.controllers()
                .forJob("default-guardrails", this::seed)
                .wokenBy(configMaps, changed -> changed.getMetadata().getName().equals(DEFAULTS));
        wiring.admit(List.of(Guard.load(
                "library-names",
                wiring.cel().with("library", Cel.literal(Library.NAMES)),
                GuardrailsFeature.class,
                "names.yaml")));
    }

    public static void declare(Wiring wiring) {
        wiring.provisioning().addToNamespaces(new GuardrailsFeature(wiring));
    }

    @Override
    public KeptBack keptBack() {
        return KeptBack.when(this::refersTo, "Guardrails refers to it");
    }

    private void wake() {
        controller.wakeAll();
    }

    /** Whether whoever held a namespace of this name would be exempt from a guardrail, or hold Gatekeeper. */
    private boolean refersTo(String namespace) {
        return spec().filter(spec -> {
                    Stream<String> homes = Stream.concat(
                                    spec.exemptions().users().stream(), spec.exemptions().groups().stream())
                            .map(SERVICE_ACCOUNTS::matcher)
                            .filter(Matcher::matches)
                            .map(account -> account.group(1));
                    Stream<String> system = spec.policies().values().stream()
                            .flatMap(entry -> Stream.ofNullable(entry.parameters()))
                            .flatMap(parameters ->
                                    parameters.path("systemNamespaces").valueStream())
                            .map(JsonNode::asText);
                    List<String> globs = Stream.of(
                                    Stream.of(spec.gatekeeper().namespace()),
                                    spec.exemptions().namespaces().stream(),
                                    homes,
                                    system)
                            .flatMap(Function.identity())
                            .toList();
                    return Patterns.matches(GuardrailPlanner.anyOf(globs), namespace);
                })
                .isPresent();
    }

    private Optional<GuardrailsSpec> spec() {
        return guardrails.get(Guardrails.NAME).flatMap(Guardrails::readableSpec);
    }

    /** A chart cannot hold both a CRD and an object of it. This happens once, so that deleting the object is final. */
    private Outcome seed() {
        String namespace = platform.installation().namespace();
        Optional<String> spec = configMaps
                .get(namespace, DEFAULTS)
                .map(defaults -> defaults.getData().get("spec"));
        if (spec.isEmpty() || configMaps.get(namespace, SEEDED).isPresent()) {
            return Outcome.DONE;
        }
        var first = new Guardrails();
        ObjectNode object = Json.MAPPER
                .createObjectNode()
                .put("apiVersion", first.getApiVersion())
                .put("kind", first.getKind());
        object.putObject("metadata").put("name", Guardrails.NAME);
        object.set("spec", Json.read(spec.get(), JsonNode.class));
        try {
            ResourceType.of(Guardrails.class)
                    .in(platform.client())
                    .resource(Json.MAPPER.convertValue(object, GenericKubernetesResource.class))
                    .create();
        } catch (KubernetesClientException e) {
            if (e.getCode() != HTTP_CONFLICT) {
                throw e;
            }
        }
        var seeded = new ConfigMap();
        seeded.setMetadata(Owned.named(namespace, SEEDED));
        configMaps.create(seeded);
        return Outcome.DONE;
    }
}
