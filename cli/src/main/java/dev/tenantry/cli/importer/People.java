package dev.tenantry.cli.importer;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.tenantry.api.Json;
import dev.tenantry.api.Selector;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/** Gathers a tenant's owners and members, each once, with all the roles that Capsule gives them. */
final class People {
    private static final String ACCOUNT_PREFIX = "system:serviceaccount:";
    private static final String ROLES_ANNOTATION = "clusterrolenames." + Capsule.GROUP + "/";
    private static final String BINDING_METADATA = "Tenantry's RoleBindings take no labels or annotations";

    record Person(String kind, String name, String namespace) {
        ObjectNode toJson() {
            return Trees.put(Trees.object().put("kind", kind).put("name", name), "namespace", namespace);
        }
    }

    private final String tenant;
    private final Surroundings surroundings;
    private final PerNamespace perNamespace;
    private final Map<Person, Set<String>> owners = new LinkedHashMap<>();
    private final Map<Person, Set<String>> members = new LinkedHashMap<>();
    private final Map<String, Set<String>> accounts = new LinkedHashMap<>();

    People(String tenant, Surroundings surroundings, PerNamespace perNamespace) {
        this.tenant = tenant;
        this.surroundings = surroundings;
        this.perNamespace = perNamespace;
    }

    void read(Cursor object, boolean legacy) {
        Cursor spec = object.get("spec");
        List<Cursor> listed = spec.get("owners").items();
        for (int i = 0; i < listed.size(); i++) {
            Cursor owner = listed.get(i);
            grant(owners, person(owner), legacy ? annotatedRoles(object, owner, i) : roles(owner));
            owner.get("proxySettings")
                    .drop(
                            "Tenantry's gateway lends no rights; use `tenantry run`, and the chart's rbac.catalog for classes");
            owner.get("labels").drop(BINDING_METADATA);
            owner.get("annotations").drop(BINDING_METADATA);
        }
        matchOwners(spec.get("permissions").get("matchOwners"));
        spec.get("permissions").get("allowOwnerPromotion").skip();
        if (surroundings.live()) {
            promoted(object.get("status").get("owners"));
        }
        spec.get("additionalRoleBindings").items().forEach(this::bindEverywhere);
    }

    void bindEverywhere(Cursor binding) {
        List<String> role = List.of(binding.get("clusterRoleName").required());
        for (Cursor subject : binding.get("subjects").items()) {
            Person person = subject(subject);
            if (person.kind().equals("ServiceAccount") && person.namespace().isEmpty()) {
                grant(accounts, person.name(), role);
                subject.note("Tenantry creates this ServiceAccount in the namespaces that lack it");
            } else {
                grant(members, person, role);
            }
        }
        if (surroundings.configuration().ownRoles().containsAll(role)) {
            binding.drop("the ClusterRole goes with Capsule; only owners create and delete namespaces");
        }
        binding.get("labels").drop(BINDING_METADATA);
        binding.get("annotations").drop(BINDING_METADATA);
    }

    /** Members cannot be limited by a namespace's labels, but a replicated RoleBinding can. */
    void bindWhere(Cursor binding, Cursor selector) {
        String role = binding.get("clusterRoleName").required();
        List<ObjectNode> subjects = binding.get("subjects").items().stream()
                .map(each -> subject(each).toJson())
                .toList();
        if (surroundings.configuration().ownRoles().contains(role)) {
            binding.drop("the ClusterRole goes with Capsule; only owners create and delete namespaces");
            return;
        }
        ObjectNode made =
                perNamespace.add("rbac.authorization.k8s.io/v1", "RoleBinding", Selectors.ofNamespaces(selector));
        Trees.put(
                made.withObjectProperty("metadata"),
                "labels",
                binding.get("labels").textMap());
        Trees.put(
                made.withObjectProperty("metadata"),
                "annotations",
                binding.get("annotations").textMap());
        made.putObject("roleRef")
                .put("apiGroup", "rbac.authorization.k8s.io")
                .put("kind", "ClusterRole")
                .put("name", role);
        Trees.put(made, "subjects", subjects);
        ReplicatorRights.check(binding, made);
    }

    boolean anyOwnerIsAnAccount() {
        return owners.keySet().stream().anyMatch(owner -> owner.kind().equals("ServiceAccount"));
    }

    void writeTo(ObjectNode spec) {
        members.values().removeIf(Set::isEmpty);
        accounts.values().removeIf(Set::isEmpty);
        Trees.put(spec, "owners", entries(owners, Person::toJson));
        Trees.put(spec, "members", entries(members, Person::toJson));
        Trees.put(
                spec,
                "serviceAccounts",
                entries(accounts, name -> Trees.object().put("name", name)));
    }

    static Person person(Cursor entry) {
        entry.get("kind").required();
        String kind = entry.get("kind").oneOf("User", "Group", "ServiceAccount");
        String name = entry.get("name").required();
        String[] parts = name.split(":", -1);
        if (!kind.equals("Group") && name.startsWith(ACCOUNT_PREFIX) && parts.length == 4) {
            return new Person("ServiceAccount", parts[3], parts[2]);
        }
        if (kind.equals("ServiceAccount")) {
            throw entry.get("name").invalid("must be " + ACCOUNT_PREFIX + "NAMESPACE:NAME");
        }
        return new Person(kind, name, "");
    }

    static List<String> roles(Cursor owner) {
        Cursor roles = owner.get("clusterRoles");
        return roles.isPresent() ? roles.texts() : List.of("admin");
    }

    private static Person subject(Cursor subject) {
        subject.get("apiGroup").skip();
        String namespace = subject.get("namespace").text();
        String name = subject.get("name").required();
        return subject.get("kind").text().equals("ServiceAccount") && !name.startsWith(ACCOUNT_PREFIX)
                ? new Person("ServiceAccount", name, namespace)
                : person(subject);
    }

    /** In v1beta1 an annotation names the owner by position, or by kind and name. */
    private static List<String> annotatedRoles(Cursor object, Cursor owner, int index) {
        String named = (owner.get("kind").text() + "." + owner.get("name").text()).toLowerCase(Locale.ROOT);
        return Stream.of(Integer.toString(index), named.replace("@", "__AT__"))
                .map(key -> object.get("metadata").get("annotations").get(ROLES_ANNOTATION + key))
                .filter(Cursor::isPresent)
                .findFirst()
                .map(annotation -> List.of(annotation.text().split(",", -1)))
                .orElse(List.of("admin"));
    }

    private void matchOwners(Cursor selectors) {
        addOwnersMatching(new Selector(Map.of("projectcapsule.dev/tenant", tenant), List.of()));
        for (Cursor selector : selectors.items()) {
            if (addOwnersMatching(Selectors.parse(selector))) {
                selector.note("the TenantOwners that match today are now listed in spec.owners");
            } else {
                selector.report(Remark.Severity.dropped, "no TenantOwner in the input matches");
            }
        }
    }

    private boolean addOwnersMatching(Selector selector) {
        List<Cursor> matching = surroundings.tenantOwners().stream()
                .filter(owner -> selector.matches(owner.manifest().labels()))
                .map(owner -> owner.get("spec"))
                .toList();
        matching.forEach(spec -> grant(owners, person(spec), roles(spec)));
        matching.forEach(spec -> spec.get("aggregate").skip());
        return !matching.isEmpty();
    }

    /** ServiceAccounts that a label made owners show only in the status. */
    private void promoted(Cursor inStatus) {
        for (Cursor owner : inStatus.items()) {
            Person person = person(owner);
            if (person.kind().equals("ServiceAccount") && !owners.containsKey(person)) {
                grant(owners, person, owner.get("clusterRoles").texts());
                owner.note("this ServiceAccount is now listed in spec.owners");
            }
        }
    }

    private <K> void grant(Map<K, Set<String>> holders, K holder, List<String> roles) {
        Set<String> held = holders.computeIfAbsent(holder, key -> new LinkedHashSet<>());
        roles.stream().filter(role -> !role.isEmpty()).forEach(held::add);
        held.removeAll(surroundings.configuration().ownRoles());
    }

    /** An empty list of roles is written out, or the default would apply. */
    private static <K> List<ObjectNode> entries(Map<K, Set<String>> holders, Function<K, ObjectNode> name) {
        return holders.entrySet().stream()
                .map(each -> name.apply(each.getKey())
                        .<ObjectNode>set("clusterRoles", Json.MAPPER.valueToTree(each.getValue())))
                .toList();
    }
}
