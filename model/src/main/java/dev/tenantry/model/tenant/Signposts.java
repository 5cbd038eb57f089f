package dev.tenantry.model.tenant;

import static java.util.Objects.requireNonNullElse;

import dev.tenantry.api.Form;
import dev.tenantry.api.Keys;
import io.fabric8.kubernetes.api.model.HasMetadata;
import io.fabric8.kubernetes.api.model.ObjectMeta;
import io.fabric8.kubernetes.api.model.rbac.ClusterRole;
import io.fabric8.kubernetes.api.model.rbac.ClusterRoleBuilder;
import io.fabric8.kubernetes.api.model.rbac.PolicyRule;
import io.fabric8.kubernetes.api.model.rbac.RoleBinding;
import io.fabric8.kubernetes.api.model.rbac.Subject;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * Tells guests where they are. A guest is bound in a tenant's namespace by hand and may not read the Tenant, and
 * Kubernetes cannot list someone's bindings. So guests get a rule that grants nothing and names the namespace, which
 * they find when they ask for their own rules in {@link #HOME}.
 */
public final class Signposts {
    /** Every cluster has it, and RBAC reads its bindings only for requests in it. */
    public static final String HOME = "kube-public";

    public static final String RESOURCE = "namespaces";
    public static final String VERB = "find";
    public static final int MAX_GUESTS = 100;
    public static final int MAX_NAME = Form.DNS_SUBDOMAIN.maxLength();

    private static final String PREFIX = "tenantry:guests:";
    private static final String MANAGER = "guests";
    private static final Set<String> NOBODY = Set.of("user:system:anonymous", "group:system:unauthenticated");

    private Signposts() {}

    /** A namespace's own ServiceAccounts need none, as their names say where they live. */
    public static List<Subject> guests(String namespace, List<RoleBinding> handMade) {
        return Subjects.sorted(handMade.stream()
                        .flatMap(binding -> binding.getSubjects().stream())
                        .filter(subject ->
                                !isAccountOf(namespace, subject) && !NOBODY.contains(Subjects.identity(subject)))
                        .filter(subject -> subject.getName().length() <= MAX_NAME
                                && requireNonNullElse(subject.getNamespace(), "")
                                                .length()
                                        <= MAX_NAME))
                .stream()
                .limit(MAX_GUESTS)
                .toList();
    }

    public static ClusterRole role(String namespace) {
        return new ClusterRoleBuilder()
                .withMetadata(metadata(namespace))
                .withRules(new PolicyRule(
                        List.of(Keys.GROUP), List.of(), List.of(namespace), List.of(RESOURCE), List.of(VERB)))
                .build();
    }

    public static RoleBinding binding(String namespace, List<Subject> guests) {
        var binding = new RoleBinding();
        binding.setMetadata(metadata(namespace));
        binding.getMetadata().setNamespace(HOME);
        binding.setRoleRef(Subjects.clusterRole(PREFIX + namespace));
        binding.setSubjects(guests);
        return binding;
    }

    /** The namespace that this role or binding points to, if it is a signpost. */
    public static Optional<String> target(HasMetadata object) {
        ObjectMeta metadata = object.getMetadata();
        return Optional.of(metadata.getName())
                .filter(name -> name.startsWith(PREFIX)
                        && MANAGER.equals(metadata.getLabels().get(Keys.MANAGED_BY)))
                .map(name -> name.substring(PREFIX.length()));
    }

    private static boolean isAccountOf(String namespace, Subject subject) {
        return subject.getKind().equals("ServiceAccount")
                && (subject.getNamespace() == null || subject.getNamespace().equals(namespace));
    }

    private static ObjectMeta metadata(String namespace) {
        var metadata = new ObjectMeta();
        metadata.setName(PREFIX + namespace);
        metadata.getLabels().put(Keys.MANAGED_BY, MANAGER);
        return metadata;
    }
}
