package dev.tenantry.inspect.verify;

import dev.tenantry.api.Json;
import dev.tenantry.api.Keys;
import dev.tenantry.common.ResourceType;
import dev.tenantry.model.tenant.Subjects;
import io.fabric8.kubernetes.api.model.rbac.PolicyRule;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Something that no tenant should be able to do outside its own namespaces. */
record Right(
        String verb,
        String group,
        String resource,
        @Nullable String name) {
    private static final String ANY = "*";

    static final Right READ_SECRETS = of("get", "", "secrets");
    static final Right CREATE_PODS = of("create", "", "pods");

    /** Creating a namespace is safe with the verb self-service, by which admission knows to put it in a tenant. */
    static final Right CREATE_NAMESPACES = of("create", "", "namespaces");

    static final Right SELF_SERVICE = of("self-service", Keys.GROUP, "tenants");

    /** The rights that give away most, and the reads that are as good as a write. */
    static final List<Right> NOTORIOUS = List.of(
            READ_SECRETS,
            CREATE_PODS,
            of("create", Subjects.RBAC, "clusterrolebindings"),
            of("list", "", "secrets"),
            of("watch", "", "secrets"),
            of("get", "", "pods/exec"),
            of("get", "", "pods/attach"),
            of("get", "", "pods/portforward"),
            of("get", "", "nodes/proxy"),
            of("patch", "", "nodes"),
            of("patch", "", "namespaces"),
            of("create", "", "persistentvolumes"),
            of("create", "", "serviceaccounts/token"),
            of("impersonate", "", "users"),
            of("escalate", Subjects.RBAC, "clusterroles"),
            of("delete", "admissionregistration.k8s.io", "validatingadmissionpolicybindings"),
            of("administer", Keys.GROUP, "tenants"));

    private static final List<String> WRITES = List.of(
            "create",
            "update",
            "patch",
            "delete",
            "deletecollection",
            "impersonate",
            "escalate",
            "bind",
            "approve",
            "sign");

    private static Right of(String verb, String group, String resource) {
        return new Right(verb, group, resource, null);
    }

    /** The notorious rights that the rules give, then every write. */
    static Stream<Right> givenBy(List<PolicyRule> rules) {
        return Stream.concat(NOTORIOUS.stream(), rules.stream().flatMap(Right::writesIn))
                .distinct()
                .flatMap(right ->
                        rules.stream().filter(right::isIn).map(right::namedAsIn).limit(1));
    }

    /** As RBAC matches a rule, but for any object that the rule names. */
    boolean isIn(PolicyRule rule) {
        return has(rule.getVerbs(), verb)
                && has(rule.getApiGroups(), group)
                && (has(rule.getResources(), resource)
                        || (resource.contains("/")
                                && rule.getResources().contains(ANY + resource.substring(resource.indexOf('/')))));
    }

    @Override
    public String toString() {
        return verb + " " + ResourceType.resource(group, resource) + (name == null ? "" : " " + Json.write(name));
    }

    private Right namedAsIn(PolicyRule rule) {
        return new Right(
                verb,
                group,
                resource,
                rule.getResourceNames().stream().findFirst().orElse(null));
    }

    private static Stream<Right> writesIn(PolicyRule rule) {
        return WRITES.stream()
                .filter(verb -> has(rule.getVerbs(), verb))
                .flatMap(verb -> rule.getApiGroups().stream()
                        .flatMap(group -> rule.getResources().stream().map(resource -> of(verb, group, resource))))
                .filter(right -> !right.isQuestion());
    }

    /** Reviews are created, but only to be answered. Every user may create some. */
    private boolean isQuestion() {
        return group.matches("auth(entic|oriz)ation[.].*") && resource.endsWith("reviews");
    }

    private static boolean has(List<String> listed, String wanted) {
        return listed.contains(wanted) || listed.contains(ANY);
    }
}
