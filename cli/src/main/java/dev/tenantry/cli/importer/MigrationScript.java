package dev.tenantry.cli.importer;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.tenantry.api.Json;
import dev.tenantry.api.Keys;
import dev.tenantry.api.Selector;
import dev.tenantry.inspect.manifest.Manifest;
import dev.tenantry.inspect.manifest.Value;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Fills a cluster's names into {@code migration.sh}. */
record MigrationScript(CapsuleCluster cluster, Conversion conversion) {
    private static final String WAIT = "--timeout=5m";
    private static final Pattern SLOT = Pattern.compile("@([a-z-]+)@");
    private static final String NO_CONTROLLER = """
            [ "${CAPSULE_IS_STOPPED:-}" = yes ] ||
              stop "Capsule's controller was not found. Stop it, then run this with CAPSULE_IS_STOPPED=yes.\"""";

    String render() {
        return SLOT.matcher(template())
                .replaceAll(slot -> Matcher.quoteReplacement(part(slot.group(1)).collect(joining("\n"))));
    }

    private Stream<String> part(String slot) {
        return switch (slot) {
            case "cluster-uid" ->
                cluster.all("Namespace").stream()
                        .filter(each -> each.name().equals("kube-system"))
                        .map(each -> quote(each.metadata("uid").asText()));
            case "adopt" -> cluster.all(Capsule.TENANT).stream().flatMap(this::adopt);
            case "await-tenants" ->
                Stream.concat(
                        cluster.all(Capsule.TENANT).stream().flatMap(this::awaitNamespaces),
                        awaitReady("Tenant", "TenantPolicy"));
            case "find-controller" -> controllers().findAny().isPresent() ? Stream.empty() : Stream.of(NO_CONTROLLER);
            case "provisioners" -> Stream.of(Json.write(provisioners()));
            case "unhook" -> unhook();
            case "stop" -> controllers().flatMap(MigrationScript::halt);
            case "await-copies" -> awaitReady(Capsule.GLOBAL_RESOURCE, Capsule.RESOURCE);
            case "strip" ->
                Stream.concat(
                        cluster.all(Capsule.TENANT).stream().flatMap(this::disown),
                        capsules().flatMap(MigrationScript::unfinalize));
            case "delete" -> capsules().map(each -> kubectl("delete", each, "--cascade=orphan", "--ignore-not-found"));
            case "leftovers" ->
                cluster.all("GlobalResourceQuota").stream()
                        .filter(each -> Capsule.ownerOf(each).isPresent())
                        .map(each -> kubectl("delete", each, "--ignore-not-found"));
            default -> throw new IllegalStateException("migration.sh has the unknown slot " + slot);
        };
    }

    private Stream<String> adopt(Manifest tenant) {
        return forNamespaces(staying(tenant), "label", Keys.TENANT + "=" + tenant.name());
    }

    /** Ready alone could still speak of the time before the Tenant had namespaces. */
    private Stream<String> awaitNamespaces(Manifest tenant) {
        return staying(tenant).stream()
                .map(namespace -> command(
                        "wait",
                        "tenants." + Keys.GROUP + "/" + tenant.name(),
                        WAIT,
                        "--for=jsonpath={.status.namespaces[?(@==\"" + namespace.name() + "\")]}"));
    }

    /** A cordoned replication never gets ready, nor does one of a cordoned tenant's own. */
    private Stream<String> awaitReady(String... kinds) {
        Set<String> cordoned = conversion.manifests().stream()
                .filter(each -> each.path("kind").asText().equals("Tenant")
                        && each.at("/spec/cordoned").asBoolean())
                .flatMap(tenant ->
                        cluster.namespacesOf(tenant.at("/metadata/name").asText()).stream())
                .map(Manifest::name)
                .collect(toSet());
        return conversion.manifests().stream()
                .filter(each ->
                        !cordoned.contains(each.at("/metadata/namespace").asText()))
                .filter(each -> List.of(kinds).contains(each.path("kind").asText()))
                .filter(each -> each.path("kind").asText().equals("Tenant")
                        || !each.at("/spec/cordoned").asBoolean())
                .map(each -> kubectl("wait", new Manifest("", Value.of(each)), WAIT, "--for=condition=Ready"));
    }

    private Stream<Manifest> controllers() {
        return Stream.of("Deployment", "DaemonSet")
                .flatMap(kind -> cluster.all(kind).stream())
                .filter(MigrationScript::runsCapsule);
    }

    private List<String> provisioners() {
        Stream<String> configured = cluster.all(Capsule.CONFIGURATION).stream()
                .map(each ->
                        each.root().get("spec").get("rbac").get("provisioner").asText())
                .filter(name -> !name.isEmpty());
        return Stream.concat(Stream.of("capsule-namespace-provisioner"), configured)
                .distinct()
                .toList();
    }

    /** The body of a shell function, which cannot be empty. */
    private Stream<String> unhook() {
        List<String> provisioners = provisioners();
        Stream<Manifest> bindings = cluster.all("ClusterRoleBinding").stream()
                .filter(each -> provisioners.contains(
                        each.root().get("roleRef").get("name").asText()));
        // The validating ones first, as they may ask for what the mutating ones fill in.
        Stream<Manifest> webhooks = Stream.of("ValidatingWebhookConfiguration", "MutatingWebhookConfiguration")
                .flatMap(kind -> cluster.all(kind).stream())
                .filter(each -> each.root().get("webhooks").children().stream()
                        .anyMatch(webhook -> Capsule.names(webhook.get("name").asText())));
        List<String> deletions = Stream.concat(bindings, webhooks)
                .map(each -> "  " + command("delete", "--ignore-not-found", reference(each)))
                .toList();
        return deletions.isEmpty() ? Stream.of("  :") : deletions.stream();
    }

    private static boolean runsCapsule(Manifest workload) {
        return "capsule".equals(workload.labels().get("app.kubernetes.io/name"))
                || workload.root().get("spec").get("template").get("spec").get("containers").children().stream()
                        .anyMatch(container ->
                                container.get("image").asText().matches(".*(projectcapsule|clastix)/capsule([:@].*)?"));
    }

    private static Stream<String> halt(Manifest controller) {
        Selector pods = Json.MAPPER.convertValue(
                controller.root().get("spec").get("selector").toJson(Set.of()), Selector.class);
        return Stream.of(
                controller.kind().equals("Deployment")
                        ? kubectl("scale", controller, "--replicas=0")
                        : kubectl("delete", controller, "--ignore-not-found"),
                command("wait", "pods", "-n", controller.namespace(), "-l", pods.toQuery(), WAIT, "--for=delete"));
    }

    /** A strategic merge takes out this one owner, and does nothing the second time. */
    private Stream<String> disown(Manifest tenant) {
        var byOwner = new TreeMap<String, List<Manifest>>();
        staying(tenant)
                .forEach(namespace -> Capsule.ownerOf(namespace)
                        .ifPresent(owner -> byOwner.computeIfAbsent(
                                        owner.get("uid").asText(), uid -> new ArrayList<>())
                                .add(namespace)));
        return byOwner.entrySet().stream().flatMap(owned -> {
            ObjectNode patch = Trees.object();
            patch.withArray("/metadata/ownerReferences")
                    .addObject()
                    .put("$patch", "delete")
                    .put("uid", owned.getKey());
            if (!tenant.root().get("spec").get("nodeSelector").saysNothing()) {
                patch.withObject("/metadata/annotations").putNull("scheduler.alpha.kubernetes.io/node-selector");
            }
            return forNamespaces(owned.getValue(), "patch", "--patch=" + patch);
        });
    }

    /** Also where there is none today: Capsule adds its finalizer when an object gets namespaces or copies. */
    private static Stream<String> unfinalize(Manifest object) {
        ObjectNode patch = Trees.object();
        ArrayNode kept = patch.withArray("/metadata/finalizers");
        object.metadata("finalizers").children().stream()
                .map(Value::asText)
                .filter(name -> !Capsule.names(name))
                .forEach(kept::add);
        return Stream.of(kubectl("patch", object, "--type=merge", "--patch=" + patch));
    }

    private Stream<Manifest> capsules() {
        return Stream.of(Capsule.RESOURCE, Capsule.GLOBAL_RESOURCE, Capsule.TENANT)
                .flatMap(kind -> cluster.all(kind).stream());
    }

    private List<Manifest> staying(Manifest tenant) {
        return cluster.namespacesOf(tenant.name()).stream()
                .filter(each -> each.metadata("deletionTimestamp").isAbsent())
                .toList();
    }

    private static Stream<String> forNamespaces(List<Manifest> namespaces, String verb, String argument) {
        return namespaces.isEmpty()
                ? Stream.empty()
                : Stream.of(command(Stream.of(
                                Stream.of(verb, "namespace"),
                                namespaces.stream().map(Manifest::name),
                                Stream.of(argument))
                        .flatMap(Function.identity())
                        .toArray(String[]::new)));
    }

    private static String kubectl(String verb, Manifest object, String... flags) {
        var words = new ArrayList<>(List.of(verb, reference(object)));
        if (!object.namespace().isEmpty()) {
            words.addAll(List.of("-n", object.namespace()));
        }
        words.addAll(List.of(flags));
        return command(words.toArray(String[]::new));
    }

    /** Always with the group: Capsule and Tenantry have kinds of the same name. */
    private static String reference(Manifest object) {
        String group = object.apiVersion().substring(0, object.apiVersion().indexOf('/'));
        return object.kind().toLowerCase(Locale.ROOT) + "." + group + "/" + object.name();
    }

    private static String command(String... words) {
        return Stream.of(words).map(MigrationScript::quote).collect(joining(" ", "kubectl ", ""));
    }

    private static String quote(String word) {
        return word.matches("[-\\w./:=,]+") ? word : "'" + word.replace("'", "'\\''") + "'";
    }

    private static String template() {
        try (InputStream in = requireNonNull(MigrationScript.class.getResourceAsStream("migration.sh"))) {
            return new String(in.readAllBytes(), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
