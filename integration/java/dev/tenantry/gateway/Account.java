package dev.tenantry.gateway;

import static dev.tenantry.testing.Cluster.ADMIN;

import dev.tenantry.testing.Ref;
import dev.tenantry.testing.Team;
import dev.tenantry.testing.User;
import java.nio.file.Path;
import java.util.concurrent.atomic.AtomicInteger;

/** A ServiceAccount outside all tenants. It has a real token, which no gateway needs to impersonate. */
public record Account(String name, String token) {
    public static final String HOME = "gateway-callers";

    private static final AtomicInteger COUNT = new AtomicInteger();

    public static Account next() {
        String name = "caller-" + COUNT.incrementAndGet();
        ADMIN.apply(Ref.namespace(HOME), "{}").allowed();
        ADMIN.create(Ref.in(HOME, "ServiceAccount", name)).allowed();
        return new Account(name, tokenOf(HOME, name));
    }

    static String tokenOf(String namespace, String account) {
        return ADMIN.create(
                        Ref.in(namespace, "ServiceAccount", account).sub("token"), "spec: {expirationSeconds: 36000}")
                .allowed()
                .at("/status/token")
                .asText();
    }

    /** The fields that name it in a Tenant or a binding. */
    public String subject() {
        return "kind: ServiceAccount, name: " + name + ", namespace: " + HOME;
    }

    /** A ready tenant that it owns. {@code fields} are the rest of the spec. */
    public Team owns(String fields) {
        return Team.ready("{owners: [{" + subject() + "}], " + fields + "}");
    }

    /** Without a gateway. */
    public User direct() {
        return ADMIN.asServiceAccount(HOME, name);
    }

    /** Binds it as a tenant's owner would, by hand. */
    public Ref bind(String namespace, String clusterRole) {
        Ref binding = Ref.in(namespace, "RoleBinding", name + "-" + clusterRole);
        ADMIN.create(
                        binding,
                        "{roleRef: {kind: ClusterRole, name: %s}, subjects: [{%s}]}".formatted(clusterRole, subject()))
                .allowed();
        return binding;
    }

    public Path kubeconfig() {
        return Entrance.toApiServer(token).kubeconfig();
    }
}
