package dev.tenantry.model.tenant;

import static java.util.Comparator.comparing;
import static java.util.Objects.requireNonNullElse;

import dev.tenantry.api.Principal;
import dev.tenantry.common.Caller;
import dev.tenantry.common.ObjectKey;
import io.fabric8.kubernetes.api.model.rbac.RoleBinding;
import io.fabric8.kubernetes.api.model.rbac.RoleRef;
import io.fabric8.kubernetes.api.model.rbac.Subject;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A tenant's people as RBAC sees them. */
public final class Subjects {
    public static final String RBAC = "rbac.authorization.k8s.io";
    private static final String SERVICE_ACCOUNT = "system:serviceaccount:";
    private static final String SERVICE_ACCOUNTS = "system:serviceaccounts:";
    private static final Comparator<Subject> ORDER =
            comparing(Subjects::identity).thenComparing(Subject::getKind);

    private Subjects() {}

    public static Subject of(Principal principal) {
        return principal.kind() == Principal.Kind.ServiceAccount
                ? serviceAccount(requireNonNullElse(principal.namespace(), ""), principal.name())
                : new Subject(RBAC, principal.kind().name(), principal.name(), null);
    }

    public static Subject serviceAccount(String namespace, String name) {
        return new Subject(null, "ServiceAccount", name, namespace);
    }

    /** Without repeats and in a fixed order, so that equal sets give equal bindings. */
    public static List<Subject> sorted(Stream<Subject> subjects) {
        return subjects.distinct().sorted(ORDER).toList();
    }

    /** One string for each identity. A ServiceAccount's is its full user name, so its namespace always counts. */
    public static String identity(Subject subject) {
        return switch (subject.getKind()) {
            case "Group" -> group(subject.getName());
            case "ServiceAccount" -> user(SERVICE_ACCOUNT + subject.getNamespace() + ":" + subject.getName());
            default -> user(subject.getName());
        };
    }

    /** A binding's subjects. A ServiceAccount without a namespace is one in the binding's own. */
    public static Stream<Subject> in(RoleBinding binding) {
        return binding.getSubjects().stream()
                .map(subject -> subject.getKind().equals("ServiceAccount")
                        ? serviceAccount(
                                requireNonNullElse(
                                        subject.getNamespace(),
                                        requireNonNullElse(binding.getMetadata().getNamespace(), "")),
                                subject.getName())
                        : subject);
    }

    /** For people to read. */
    public static String describe(Subject subject) {
        return subject.getKind() + " "
                + ObjectKey.keyOf(
                        subject.getKind().equals("ServiceAccount") ? subject.getNamespace() : null, subject.getName());
    }

    /** Everything that an RBAC subject could name the caller by. */
    public static Stream<String> identities(Caller caller) {
        return Stream.concat(
                Stream.of(user(caller.username())), caller.groups().stream().map(Subjects::group));
    }

    /** The namespace whose holder could act as this subject. */
    public static Optional<String> homeNamespace(Subject subject) {
        return homeNamespace(identity(subject));
    }

    /** That of a caller who is a ServiceAccount. */
    public static Optional<String> homeNamespace(Caller caller) {
        return homeNamespace(user(caller.username()));
    }

    private static Optional<String> homeNamespace(String identity) {
        return Stream.of(user(SERVICE_ACCOUNT), group(SERVICE_ACCOUNTS))
                .filter(identity::startsWith)
                .map(prefix -> identity.substring(prefix.length()).split(":", -1)[0])
                .findFirst();
    }

    public static RoleRef clusterRole(String name) {
        return new RoleRef(RBAC, "ClusterRole", name);
    }

    private static String user(String name) {
        return "user:" + name;
    }

    private static String group(String name) {
        return "group:" + name;
    }
}
