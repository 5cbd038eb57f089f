package dev.tenantry.operator.soak;

import static dev.tenantry.operator.soak.Requests.attempt;
import static dev.tenantry.operator.soak.Requests.insist;
import static dev.tenantry.operator.soak.Requests.remove;
import static dev.tenantry.testing.Cluster.ADMIN;

import com.fasterxml.jackson.databind.JsonNode;
import dev.tenantry.api.Keys;
import dev.tenantry.testing.Answer;
import dev.tenantry.testing.Ref;
import dev.tenantry.testing.Status;
import dev.tenantry.testing.User;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/** The changes that admins and tenants make, to every kind. Each is noted in the {@link Intent} before it is sent. */
final class Workday {
    private static final String SOURCES = "soak-sources";

    private final Intent intent;
    private final Random random;

    Workday(Intent intent, Random random) {
        this.intent = intent;
        this.random = random;
    }

    void begin() {
        Intent.TENANTS.forEach(
                tenant -> Stream.of("-a", "-b").forEach(suffix -> intent.holders.put(tenant + suffix, tenant)));
        intent.widen();
        insist(() -> ADMIN.apply(Ref.namespace(SOURCES), "{}"));
        insist(() -> ADMIN.apply(
                Ref.cluster("TenantPolicy", "soak"),
                "spec: {scope: {platformWide: {}}, options: {image: {mode: allowList, values: [" + Intent.BASE
                        + "]}}}"));
        Intent.CLASSES.forEach(this::writeClass);
        Intent.TENANTS.forEach(this::writeTenant);
        writeSources();
        insist(() -> ADMIN.apply(
                Ref.in(SOURCES, "Registry", "soak"), "spec: {hostname: base.example, secretRef: {name: robot}}"));
        Intent.TENANTS.forEach(tenant -> {
            Status.awaitReady(Ref.cluster("Tenant", tenant));
            writeRules(tenant);
            wire(tenant);
        });
        List.copyOf(intent.holders.keySet()).forEach(this::keep);
    }

    /** Makes one, and says which. */
    String change() {
        String tenant = any(Intent.TENANTS);
        Intent.Plan plan = intent.tenants.get(tenant);
        var changes = new TreeMap<String, Runnable>();
        changes.put("members", () -> toTenant(tenant, () -> toggle(plan.editors, any(Intent.USERS))));
        changes.put("budget", () -> toTenant(tenant, () -> plan.pods = 2 + random.nextInt(8)));
        changes.put("class name", () -> toTenant(tenant, () -> plan.className = any(Intent.CLASSES)));
        changes.put("cordon", () -> toTenant(tenant, () -> plan.cordoned = random.nextInt(4) == 0));
        changes.put("class", () -> {
            toggle(intent.viewers.get(plan.className), any(Intent.USERS));
            writeClass(plan.className);
        });
        changes.put("policy", () -> {
            toggle(plan.registries, any(Intent.REGISTRIES));
            writeRules(tenant);
        });
        changes.put("waiver", () -> {
            plan.waived = !plan.waived;
            writeRules(tenant);
        });
        changes.put("sources", () -> {
            intent.edition++;
            writeSources();
        });
        changes.put("options and guardrails", this::writePlatformRules);
        changes.put("links and replications", () -> wire(tenant));
        changes.put("new namespace", () -> createNamespace(tenant));
        changes.put("namespace deleted", () -> extraOf(tenant).ifPresent(this::deleteNamespace));
        changes.put(
                "namespace moved", () -> extraOf(tenant).ifPresent(namespace -> move(namespace, any(Intent.TENANTS))));
        changes.put("pods", () -> runPods(tenant));
        changes.put("pods again", () -> runPods(tenant));
        changes.put("tenant made anew", () -> remake(tenant));
        String chosen = any(List.copyOf(changes.keySet()));
        changes.get(chosen).run();
        return tenant + ": " + chosen;
    }

    /** A cordon would keep the last checks from seeing what is allowed. */
    void liftCordons() {
        Intent.TENANTS.forEach(tenant -> toTenant(tenant, () -> intent.tenants.get(tenant).cordoned = false));
    }

    private void toTenant(String tenant, Runnable change) {
        change.run();
        writeTenant(tenant);
    }

    private void writeTenant(String tenant) {
        intent.widen();
        insist(() -> ADMIN.apply(Ref.cluster("Tenant", tenant), specOf(tenant)));
    }

    private String specOf(String tenant) {
        Intent.Plan plan = intent.tenants.get(tenant);
        return "spec: {className: %s, owners: [{kind: User, name: %s}], members: %s, cordoned: %s, quota: {hard: {pods: '%d'}}}"
                .formatted(
                        plan.className,
                        Intent.ownerOf(tenant),
                        members(plan.editors, "edit"),
                        plan.cordoned,
                        plan.pods);
    }

    private void writeClass(String name) {
        intent.widen();
        insist(() -> ADMIN.apply(
                Ref.cluster("TenantClass", name),
                "spec: {selfService: {maxNamespaces: 4}, namespaces: [{name: '{{tenant.name}}-a'}, {name: '{{tenant.name}}-b'}], members: "
                        + members(intent.viewers.get(name), "view") + "}"));
    }

    private void writeRules(String tenant) {
        intent.widen();
        Intent.Plan plan = intent.tenants.get(tenant);
        Ref policy = Ref.cluster("TenantPolicy", tenant);
        if (plan.registries.isEmpty()) {
            remove(ADMIN, policy);
        } else {
            insist(() -> ADMIN.apply(
                    policy,
                    "spec: {scope: {tenant: {tenantRef: {name: %s}}}, options: {image: {mode: allowList, values: [%s, %s]}}}"
                            .formatted(tenant, Intent.BASE, String.join(", ", plan.registries))));
        }
        Ref waiver = Ref.cluster("Waiver", tenant);
        if (plan.waived) {
            insist(() -> ADMIN.apply(
                    waiver,
                    "spec: {tenantRef: {name: %s}, options: {image: {values: [%s]}}, reason: soak, expires: '2099-01-01T00:00:00Z'}"
                            .formatted(tenant, Intent.WAIVED)));
        } else {
            remove(ADMIN, waiver);
        }
    }

    private void writeSources() {
        insist(() -> ADMIN.apply(
                Ref.in(SOURCES, "Secret", "robot"),
                "stringData: {username: robot, password: edition-" + intent.edition + "}"));
        insist(() -> ADMIN.apply(Ref.cluster("GlobalTenantResource", "soak"), """
                spec: {resources: [{generators: [{template: "{apiVersion: v1, kind: ConfigMap, metadata: {name: copy}, data: {edition: '%d', tenant: '{{ .tenant.metadata.name }}'}}"}]}]}""".formatted(intent.edition)));
    }

    private void writePlatformRules() {
        insist(() -> ADMIN.apply(
                Ref.cluster("OptionType", "soak"),
                "spec: {fields: [{group: '', resource: configmaps, path: data." + any(Intent.USERS) + "}]}"));
        insist(() -> ADMIN.patch(
                Ref.cluster("Guardrails", "cluster"),
                "spec: {policies: {control-plane-machines: {enforcement: " + any(List.of("Warn", "Deny")) + "}}}"));
    }

    /** The kinds that live in a tenant's namespace. The owner may be refused, as under a cordon. */
    private void wire(String tenant) {
        String home = tenant + "-a";
        User owner = ADMIN.as(Intent.ownerOf(tenant));
        insist(() -> ADMIN.apply(
                Ref.in(home, "ReferenceGrant", "soak"),
                "spec: {from: [{group: tenantry.dev, kind: RegistryBinding, namespace: " + SOURCES
                        + "}], to: [{group: tenantry.dev, kind: RegistryTarget}]}"));
        insist(() -> ADMIN.apply(Ref.in(home, "RegistryTarget", "pull"), "spec: {}"));
        insist(() -> ADMIN.apply(
                Ref.in(SOURCES, "RegistryBinding", tenant),
                "spec: {registryRef: {name: soak}, targetRef: {name: pull, namespace: " + home + "}}"));
        Map<Ref, String> own = Map.of(
                Ref.in(home, "NetworkLink", "api"), "spec: {from: [{tenant: " + any(Intent.TENANTS) + "}]}",
                Ref.in(home, "TenantResource", "own"),
                        "spec: {resources: [{rawItems: [{apiVersion: v1, kind: ConfigMap, metadata: {name: own-"
                                + any(Intent.USERS) + "}}]}]}");
        boolean deletes = random.nextInt(3) == 0;
        own.forEach((ref, spec) -> attempt(() -> deletes ? owner.delete(ref) : owner.apply(ref, spec)));
    }

    private void createNamespace(String tenant) {
        Ref namespace = Ref.namespace(tenant + "-x" + Integer.toString(random.nextInt(1 << 30), 36));
        // Whether it was made may stay unknown. Such a namespace is checked, but need not exist.
        if (attempt(() -> ADMIN.as(Intent.ownerOf(tenant)).create(namespace))
                .filter(Answer::ok)
                .isPresent()) {
            intent.holders.put(namespace.name(), tenant);
            intent.widen();
            keep(namespace.name());
        }
    }

    private void deleteNamespace(String namespace) {
        intent.holders.remove(namespace);
        intent.kept.keySet().removeIf(key -> key.contains("/" + namespace + "/"));
        remove(ADMIN, Ref.namespace(namespace));
    }

    private void move(String namespace, String tenant) {
        intent.holders.put(namespace, tenant);
        intent.widen();
        insist(() -> ADMIN.label(Ref.namespace(namespace), Keys.TENANT, tenant));
    }

    private void runPods(String tenant) {
        String namespace = any(intent.holders.keySet().stream()
                .filter(name -> intent.holders.get(name).equals(tenant))
                .toList());
        if (random.nextInt(3) == 0) {
            intent.kept.keySet().removeIf(key -> key.startsWith("Pod/" + namespace + "/"));
            remove(ADMIN, Ref.all(namespace, "Pod"));
            return;
        }
        for (int i = 0; i < 3; i++) {
            Ref pod = Ref.in(namespace, "Pod", "p" + random.nextInt(1 << 30));
            attempt(() -> ADMIN.as(Intent.ownerOf(tenant)).create(pod, Invariants.podFrom(Intent.BASE)))
                    .filter(Answer::ok)
                    .ifPresent(made -> note(pod, made.body()));
        }
    }

    /** Under the policy Retain, its namespaces and all in them must outlast that. */
    private void remake(String tenant) {
        Ref ref = Ref.cluster("Tenant", tenant);
        remove(ADMIN, ref);
        insist(() -> ADMIN.get(ref), answer -> answer.code() == 404);
        writeTenant(tenant);
    }

    private void keep(String namespace) {
        Ref data = Ref.in(namespace, "ConfigMap", "data");
        note(data, insist(() -> ADMIN.apply(data, "{}")));
    }

    private void note(Ref ref, JsonNode object) {
        intent.kept.put(
                ref.kind() + "/" + ref.namespace() + "/" + ref.name(),
                object.at("/metadata/uid").asText());
    }

    private Optional<String> extraOf(String tenant) {
        return intent.holders.keySet().stream()
                .filter(name -> name.contains("-x") && intent.holders.get(name).equals(tenant))
                .findFirst();
    }

    private static String members(Set<String> users, String role) {
        return users.stream()
                .map(user -> "{kind: User, name: " + user + ", clusterRoles: [" + role + "]}")
                .toList()
                .toString();
    }

    private static void toggle(Set<String> set, String item) {
        if (!set.remove(item)) {
            set.add(item);
        }
    }

    private <T> T any(List<T> items) {
        return items.get(random.nextInt(items.size()));
    }
}
