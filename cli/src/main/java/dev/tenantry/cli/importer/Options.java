package dev.tenantry.cli.importer;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.tenantry.api.Selector;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;

/** Gathers a tenant's allow-lists into the options of a TenantPolicy. */
final class Options {
    private static final List<String> SERVICE_TYPES = List.of("ClusterIP", "NodePort", "LoadBalancer", "ExternalName");

    private final Surroundings surroundings;
    private final Map<String, ObjectNode> rules = new TreeMap<>();
    private final Set<String> serviceTypes = new LinkedHashSet<>(SERVICE_TYPES);

    Options(Surroundings surroundings) {
        this.surroundings = surroundings;
    }

    void read(Cursor object, boolean legacy) {
        Cursor spec = object.get("spec");
        registries(spec.get("containerRegistries"));
        List<String> pullPolicies = spec.get("imagePullPolicies").texts();
        if (!pullPolicies.isEmpty()) {
            allow("image-pull-policy", AllowList.of(pullPolicies));
        }
        classes("priority-class", "PriorityClass", spec.get("priorityClasses"));
        classes("runtime-class", "RuntimeClass", spec.get("runtimeClasses"));
        classes("storage-class", "StorageClass", spec.get("storageClasses"));
        classes("device-class", "DeviceClass", spec.get("deviceClasses"));
        classes("gateway-class", "GatewayClass", spec.get("gatewayOptions").get("allowedClasses"));
        Cursor ingress = spec.get("ingressOptions");
        classes("ingress-class", "IngressClass", ingress.get("allowedClasses"));
        hostnames(ingress);
        boolean wildcards = legacy
                ? !object.get("metadata")
                        .get("annotations")
                        .get(Capsule.GROUP + "/deny-wildcard")
                        .flag(true)
                : ingress.get("allowWildcardHostnames").flag(false);
        if (!wildcards) {
            allow(ExtraOption.INGRESS_HOST.option(), new AllowList(Set.of(), Set.of("([^*].*)?")));
        }
        services(spec.get("serviceOptions"));
    }

    /** False if the option has a rule already: two lists that must both hold cannot be written as one. */
    boolean allow(String option, AllowList list) {
        return rules.putIfAbsent(option, list.toRule()) == null;
    }

    /** False if the option has a rule already. */
    boolean deny(String option, AllowList list) {
        return rules.putIfAbsent(option, list.toRule().put("mode", "denyList")) == null;
    }

    void limitServiceTypes(Predicate<String> allowed) {
        serviceTypes.removeIf(allowed.negate());
    }

    Optional<ObjectNode> policy(String tenant) {
        if (serviceTypes.size() < SERVICE_TYPES.size()) {
            allow("service-type", AllowList.of(serviceTypes));
        }
        ObjectNode spec = Trees.object();
        spec.withObject("/scope/tenant/tenantRef").put("name", tenant);
        return rules.isEmpty()
                ? Optional.empty()
                : Optional.of(Trees.tenantry("TenantPolicy", tenant, Trees.put(spec, "options", rules)));
    }

    private void registries(Cursor field) {
        if (!field.isPresent()) {
            return;
        }
        AllowList list = AllowList.of(List.of());
        for (Cursor entry : field.get("allowed").items()) {
            String registry = entry.text();
            if (registry.matches("[-\\w.]+(:[0-9]+)?")) {
                // Capsule takes whatever stands before the first slash for a registry, a Docker Hub account too.
                list.values().add(registry.matches(".*[.:].*|localhost") ? registry : "docker.io/" + registry);
            } else {
                entry.drop("Capsule compares only an image's registry, so this allowed nothing");
            }
        }
        regex(field).map(Regexes::forImages).ifPresent(list.patterns()::add);
        allow("image", list);
    }

    private void classes(String option, String kind, Cursor field) {
        if (!field.isPresent()) {
            return;
        }
        AllowList list = names(field);
        String fallback = field.get("default").text();
        Selector selector = Selectors.parse(field);
        if (selector.requirements().findAny().isPresent()) {
            Optional<List<String>> selected = surroundings.namesOf(kind, selector);
            if (selected.isEmpty()) {
                field.report(
                        Remark.Severity.lost,
                        "Tenantry allows classes by name, not by label; use --from-cluster, or add the " + kind
                                + " objects to the input");
                if (!fallback.isEmpty()) {
                    rules.put(option, Trees.object().put("mode", "default").put("default", fallback));
                }
                return;
            }
            list.values().addAll(selected.get());
            field.note("the classes that match today are now listed by name: " + selected.get());
        } else if (Set.of("RuntimeClass", "DeviceClass").contains(kind)) {
            field.note("without a selector Capsule lets any " + kind + " pass; Tenantry enforces the list");
        }
        if (!fallback.isEmpty()) {
            list.values().add(fallback);
        } else if (Set.of("StorageClass", "IngressClass").contains(kind)) {
            field.note("an object that names no class is no longer refused; give the option a default to fill one in");
        }
        rules.put(option, Trees.put(list.toRule(), "default", fallback));
    }

    private void hostnames(Cursor ingress) {
        Cursor allowed = ingress.get("allowedHostnames");
        if (allowed.isPresent()) {
            allow("hostname", names(allowed).withLiteralWildcards());
            allowed.note("the list now also holds for TLS hosts, Gateways and routes");
        }
        Cursor collisions = ingress.get("hostnameCollisionScope");
        if (!collisions.textOr("Disabled").equals("Disabled")) {
            collisions.lose("to keep tenants from sharing a hostname, set unique: true on a hostname rule");
        }
    }

    private void services(Cursor options) {
        Cursor allowed = options.get("allowedServices");
        Map.of("NodePort", "nodePort", "LoadBalancer", "loadBalancer", "ExternalName", "externalName")
                .forEach((type, key) -> {
                    if (!allowed.get(key).flag(true)) {
                        serviceTypes.remove(type);
                    }
                });
        // Capsule allows all unless there is a list, and Tenantry none.
        Cursor addresses = options.get("externalIPs");
        List<String> ranges = addresses.isPresent() ? addresses.get("allowed").texts() : List.of("0.0.0.0/0", "::/0");
        if (!ranges.isEmpty()) {
            allow("external-ip", AllowList.of(ranges));
        }
    }

    private static AllowList names(Cursor field) {
        AllowList list = AllowList.of(field.get("allowed").texts());
        regex(field).map(Regexes::widen).ifPresent(list.patterns()::add);
        return list;
    }

    private static Optional<String> regex(Cursor list) {
        Cursor regex = list.get("allowedRegex");
        return Optional.of(regex.text()).filter(text -> !text.isEmpty()).map(text -> Regexes.checked(regex, text));
    }
}
