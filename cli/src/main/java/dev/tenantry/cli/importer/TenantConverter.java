package dev.tenantry.cli.importer;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.tenantry.api.Keys;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Turns a Capsule Tenant into a Tenant, its TenantPolicy, and a replication for what goes into each namespace. */
final class TenantConverter {
    private final Cursor object;
    private final Cursor from;
    private final String name;
    private final Surroundings surroundings;

    /** v1beta1 keeps several settings in annotations. */
    private final boolean legacy;

    private final PerNamespace perNamespace;
    private final People people;
    private final QuotaConverter budgets;
    private final MetadataConverter keys;
    private final Options options;

    private TenantConverter(Cursor object, Surroundings surroundings) {
        this.object = object;
        this.surroundings = surroundings;
        from = object.get("spec");
        name = object.get("metadata").get("name").required();
        legacy = object.manifest().apiVersion().endsWith("/v1beta1");
        perNamespace = new PerNamespace(name);
        people = new People(name, surroundings, perNamespace);
        budgets = new QuotaConverter(perNamespace);
        keys = new MetadataConverter(name);
        options = new Options(surroundings);
    }

    static List<ObjectNode> convert(Cursor object, Surroundings surroundings) {
        return new TenantConverter(object, surroundings).convert();
    }

    private List<ObjectNode> convert() {
        people.read(object, legacy);
        budgets.read(object);
        keys.read(object, legacy);
        options.read(object, legacy);
        rules();
        for (Cursor policy : from.get("networkPolicies").get("items").items()) {
            perNamespace
                    .add("networking.k8s.io/v1", "NetworkPolicy", Trees.object())
                    .set("spec", Selectors.rewriteWithin(policy));
        }

        ObjectNode tenant = ReplicationAccounts.carry(object, spec());
        // Capsule's webhook gives every Tenant this label, and replications select on it.
        tenant.withObject("/metadata/labels").put(Keys.NAMESPACE_NAME, name);
        return Stream.of(Optional.of(tenant), options.policy(name), perNamespace.replication())
                .flatMap(Optional::stream)
                .toList();
    }

    private void rules() {
        var lists = new EnforcedLists(options);
        for (Cursor entry : from.get("rules").items()) {
            EnforceRule rule = EnforceRule.of(entry, object);
            Cursor selector = entry.get("namespaceSelector");
            for (Cursor binding : entry.get("permissions").get("bindings").items()) {
                if (rule.everywhere()) {
                    people.bindEverywhere(binding);
                } else {
                    people.bindWhere(binding, selector);
                }
            }
            entry.get("permissions")
                    .get("promotions")
                    .drop("a label no longer gives a ServiceAccount roles; list it in spec.members");
            for (Cursor quota : entry.get("quota").items()) {
                quota.get("name").skip();
                budgets.quota(quota, true, rule.everywhere() ? Trees.object() : Selectors.ofNamespaces(selector));
            }
            entry.get("enforce").get("metadata").items().forEach(each -> keys.enforce(each, rule));
            lists.read(entry.get("enforce"), rule);
        }
        lists.finish();
    }

    private ObjectNode spec() {
        ObjectNode spec = Trees.object();
        people.writeTo(spec);
        budgets.writeTo(spec);
        keys.writeTo(spec);
        ObjectNode selfService = spec.putObject("selfService");
        selfService.put(
                "prefix",
                from.get("forceTenantPrefix").flag(surroundings.configuration().forcePrefix()) ? name + "-" : "");
        if (people.anyOwnerIsAnAccount()) {
            selfService.put("allowApply", true);
            from.get("owners")
                    .note(
                            "so that a ServiceAccount can apply a Namespace, selfService.allowApply lets the owners get any Namespace by name."
                                    + " A server-side apply, as Flux makes it, can change a Namespace but no longer create one: list those in spec.namespaces");
        }
        Cursor limit = from.get("namespaceOptions").get("quota");
        if (limit.isPresent()) {
            selfService.put("maxNamespaces", limit.count());
        }
        Trees.put(spec, "nodeSelector", from.get("nodeSelector").textMap());
        spec.putObject("podSecurity").put("enforce", "Unmanaged");
        spec.putObject("networkIsolation").put("mode", "None");
        if (from.get("cordoned").flag(false) || (legacy && cordonedByMetadata())) {
            spec.put("cordoned", true);
        }
        if (from.get("preventDeletion").flag(false) || (legacy && protectedByAnnotation())) {
            spec.put("deletionPolicy", "Prevent");
        }
        return Trees.put(spec, "data", from.get("data").freeForm());
    }

    private boolean cordonedByMetadata() {
        Cursor metadata = object.get("metadata");
        boolean labelled =
                metadata.get("labels").get(Capsule.GROUP + "/cordon").text().equals("enabled");
        return metadata.get("annotations").get(Capsule.GROUP + "/cordon").flag(labelled);
    }

    private boolean protectedByAnnotation() {
        Cursor annotation = object.get("metadata").get("annotations").get(Capsule.GROUP + "/protected");
        annotation.skip();
        return annotation.isPresent();
    }
}
