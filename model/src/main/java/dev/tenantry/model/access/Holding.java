package dev.tenantry.model.access;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One subject's role through one binding. For a ClusterRoleBinding the {@code tenant} and {@code namespace} are a star.
 *
 * @param outsider the tenant neither names the subject nor holds its namespace
 * @param expires when the Tenant takes it away, if ever
 */
public record Holding(
        String tenant,
        String namespace,
        String environment,
        String kind,
        String name,
        String role,
        String binding,
        Source source,
        boolean outsider,
        @Nullable String expires) {
    public static final String EVERYWHERE = "*";

    public enum Source {
        owner,
        member,
        serviceAccount,
        /** An owner of the tenant's department. */
        department,
        /** What a tenant's replications act as, or what the platform's have made. */
        replication,
        handMade,
        clusterWide,
        /** Cluster-wide, for Kubernetes' own components. */
        controlPlane
    }

    /** By its name, by a ServiceAccount's user name, or by a group that Kubernetes puts it in. */
    public boolean isHeldBy(String subject) {
        String account = subject.replaceFirst("^system:serviceaccount:([^:]+):", "$1/");
        if (kind.equals("Group") && !name.equals(subject)) {
            return name.equals("system:authenticated")
                    || (account.contains("/")
                            && List.of("system:serviceaccounts", "system:serviceaccounts:" + account.split("/", 2)[0])
                                    .contains(name));
        }
        return name.equals(subject)
                || name.equals(account)
                || name.equals("system:serviceaccount:" + account.replace('/', ':'))
                || (kind.equals("ServiceAccount") && name.endsWith("/" + subject));
    }
}
