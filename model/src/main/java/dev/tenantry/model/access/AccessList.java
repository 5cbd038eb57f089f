package dev.tenantry.model.access;

import static java.util.Comparator.comparing;
import static java.util.stream.Collectors.toMap;

import com.fasterxml.jackson.databind.JsonNode;
import dev.tenantry.api.Json;
import dev.tenantry.api.Keys;
import dev.tenantry.api.Member;
import dev.tenantry.api.Owner;
import dev.tenantry.api.Principal;
import dev.tenantry.api.TenantSpec;
import dev.tenantry.common.ClusterReader;
import dev.tenantry.common.Installation;
import dev.tenantry.common.Owned;
import dev.tenantry.common.ResourceType;
import dev.tenantry.model.audit.ObjectWalk;
import dev.tenantry.model.tenant.AccessPlanner;
import dev.tenantry.model.tenant.ResolvedTenant;
import dev.tenantry.model.tenant.Subjects;
import io.fabric8.kubernetes.api.model.Namespace;
import io.fabric8.kubernetes.api.model.rbac.ClusterRole;
import io.fabric8.kubernetes.api.model.rbac.ClusterRoleBinding;
import io.fabric8.kubernetes.api.model.rbac.RoleBinding;
import io.fabric8.kubernetes.api.model.rbac.RoleRef;
import io.fabric8.kubernetes.api.model.rbac.Subject;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Who holds what, by the bindings that are there and not by what the Tenants say. */
public record AccessList(List<Holding> holdings, List<String> notShown) {
    /** A role with only these does not reach into a namespace. An unknown resource may. */
    private static final Pattern CLUSTER_SCOPED = Pattern.compile(
            "(self\\w+|namespaces|nodes|persistentvolumes|componentstatuses|\\w+classes|certificatesigningrequests|clusterrole\\w*|clustertrustbundles|customresourcedefinitions|csi(drivers|nodes)|\\w+webhookconfigurations|\\w+admissionpolic\\w+|tenants)(/.*)?");

    private static final JsonNode SEES_OPERATOR = Json.MAPPER.valueToTree(Installation.readLease());

    private static final Pattern CONTROL_PLANE =
            Pattern.compile("user:system:(kube-|serviceaccount:kube-system:).*|group:system:(nodes|monitoring)");

    /** {@code all} says that these are all of the cluster's tenants, so that one list serves. */
    public static AccessList of(
            ClusterReader cluster, List<ResolvedTenant> tenants, List<Namespace> namespaces, boolean all) {
        var holdings = new ArrayList<Holding>();
        var notShown = new ArrayList<String>();
        Map<String, Namespace> byName = namespaces.stream()
                .collect(toMap(namespace -> namespace.getMetadata().getName(), namespace -> namespace));
        Map<String, ResolvedTenant> named = tenants.stream().collect(toMap(ResolvedTenant::name, tenant -> tenant));
        ObjectWalk.list(
                cluster,
                ResourceType.of(RoleBinding.class),
                Optional.of(byName.keySet()).filter(any -> !all),
                object -> Optional.ofNullable(
                                byName.get(object.at("/metadata/namespace").asText()))
                        .ifPresent(namespace -> {
                            RoleBinding binding = Json.MAPPER.convertValue(object, RoleBinding.class);
                            Subjects.in(binding)
                                    .forEach(subject -> holdings.add(inNamespace(
                                            binding,
                                            subject,
                                            namespace,
                                            Keys.tenantOf(namespace).map(named::get),
                                            byName)));
                        }),
                notShown::add);
        holdings.sort(comparing(Holding::tenant)
                .thenComparing(Holding::namespace)
                .thenComparing(Holding::source)
                .thenComparing(Holding::name));

        var reaching = new HashSet<String>();
        ObjectWalk.list(
                cluster,
                ResourceType.of(ClusterRole.class),
                Optional.empty(),
                role -> {
                    if (role.path("rules").valueStream().anyMatch(AccessList::reachesIn)) {
                        reaching.add(role.at("/metadata/name").asText());
                    }
                },
                notShown::add);
        // A ClusterRoleBinding has a RoleBinding's fields.
        ObjectWalk.list(
                cluster,
                ResourceType.of(ClusterRoleBinding.class),
                Optional.empty(),
                object -> Optional.of(object)
                        .filter(any ->
                                reaching.contains(object.at("/roleRef/name").asText()))
                        .map(found -> Json.MAPPER.convertValue(found, RoleBinding.class))
                        .ifPresent(binding -> Subjects.in(binding)
                                .forEach(subject -> holdings.add(holding(
                                        Holding.EVERYWHERE,
                                        Holding.EVERYWHERE,
                                        "",
                                        binding,
                                        subject,
                                        CONTROL_PLANE
                                                        .matcher(Subjects.identity(subject))
                                                        .matches()
                                                ? Holding.Source.controlPlane
                                                : Holding.Source.clusterWide,
                                        true,
                                        null)))),
                notShown::add);
        return new AccessList(holdings, notShown);
    }

    /** Those whom these bindings let in, and whom the namespace's tenant does not name. */
    public static List<Holding> outsiders(
            Stream<RoleBinding> bindings, List<ResolvedTenant> tenants, Map<String, Namespace> namespaces) {
        Map<String, ResolvedTenant> named = tenants.stream().collect(toMap(ResolvedTenant::name, tenant -> tenant));
        return bindings.flatMap(binding -> Stream.ofNullable(
                                namespaces.get(binding.getMetadata().getNamespace()))
                        .flatMap(namespace -> Subjects.in(binding)
                                .map(subject -> inNamespace(
                                        binding,
                                        subject,
                                        namespace,
                                        Keys.tenantOf(namespace).map(named::get),
                                        namespaces))))
                .filter(Holding::outsider)
                .toList();
    }

    private static Holding inNamespace(
            RoleBinding binding,
            Subject subject,
            Namespace namespace,
            Optional<ResolvedTenant> tenant,
            Map<String, Namespace> namespaces) {
        String holder = Keys.tenantOf(namespace).orElse("");
        String environment = namespace.getMetadata().getLabels().getOrDefault(Keys.ENVIRONMENT, "");
        List<Principal> people = tenant.stream()
                .flatMap(found -> Stream.concat(
                        found.readableSpec().stream().flatMap(TenantSpec::people), found.ended().stream()))
                .filter(person -> Subjects.identity(Subjects.of(person)).equals(Subjects.identity(subject)))
                .toList();
        boolean ownAccount = Subjects.homeNamespace(subject)
                .map(namespaces::get)
                .flatMap(Keys::tenantOf)
                .equals(Optional.of(holder));
        if (!Owned.isMarked(binding)) {
            boolean copy = binding.getMetadata().getLabels().containsKey(Keys.MANAGED_BY);
            return holding(
                    holder,
                    namespace.getMetadata().getName(),
                    environment,
                    binding,
                    subject,
                    copy ? Holding.Source.replication : Holding.Source.handMade,
                    !ownAccount
                            && people.stream()
                                    .allMatch(person ->
                                            tenant.orElseThrow().ended().contains(person)),
                    null);
        }
        String role = binding.getRoleRef().getName();
        List<Principal> giving = people.stream()
                .filter(person -> !(person instanceof Member member)
                        || member.environments().isEmpty()
                        || member.environments().contains(environment))
                .filter(person -> person.clusterRoles().contains(role)
                        || (role.equals(AccessPlanner.OWNER_ROLE)
                                && (!(person instanceof Member member) || member.selfService())))
                .toList();
        List<Instant> ends = giving.stream()
                .flatMap(person -> person instanceof Member member ? member.end().stream() : Stream.empty())
                .toList();
        return holding(
                holder,
                namespace.getMetadata().getName(),
                environment,
                binding,
                subject,
                sourceOf(subject, giving, ownAccount, tenant),
                false,
                ends.isEmpty() || ends.size() < giving.size()
                        ? null
                        : Collections.max(ends).toString());
    }

    /** A team's people may not read its department, whose owners are then whoever the Tenant does not explain. */
    private static Holding.Source sourceOf(
            Subject subject, List<Principal> giving, boolean ownAccount, Optional<ResolvedTenant> tenant) {
        if (giving.stream().anyMatch(Owner.class::isInstance)) {
            return Holding.Source.owner;
        }
        if (giving.isEmpty()
                && subject.getKind().equals("ServiceAccount")
                && (ownAccount || subject.getName().startsWith(Installation.OWNERS_OF))) {
            return ownAccount ? Holding.Source.serviceAccount : Holding.Source.replication;
        }
        return tenant.filter(found -> found.parent().isPresent()
                                && (giving.isEmpty() || giving.stream().allMatch(found.inherited()::contains)))
                        .isPresent()
                ? Holding.Source.department
                : Holding.Source.member;
    }

    private static Holding holding(
            String tenant,
            String namespace,
            String environment,
            RoleBinding binding,
            Subject subject,
            Holding.Source source,
            boolean outsider,
            @Nullable String expires) {
        RoleRef role = binding.getRoleRef();
        return new Holding(
                tenant,
                namespace,
                environment,
                subject.getKind(),
                Subjects.describe(subject).split(" ", 2)[1],
                (role.getKind().equals("Role") ? "Role/" : "") + role.getName(),
                binding.getMetadata().getName(),
                source,
                outsider,
                expires);
    }

    /** Some cluster-scoped resources lead in too, for whoever may change them. */
    private static boolean reachesIn(JsonNode rule) {
        if (rule.equals(SEES_OPERATOR)) {
            return false;
        }
        boolean changes = rule.path("verbs")
                .valueStream()
                .anyMatch(verb -> verb.asText().matches("[*]|update|patch|delete|bind|escalate"));
        return rule.path("resources")
                .valueStream()
                .map(JsonNode::asText)
                .anyMatch(resource -> !CLUSTER_SCOPED.matcher(resource).matches()
                        || (changes && resource.matches("namespaces|clusterrole\\w*")));
    }
}
