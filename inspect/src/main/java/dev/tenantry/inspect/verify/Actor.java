package dev.tenantry.inspect.verify;

import dev.tenantry.api.ServiceAccountRef;
import io.fabric8.kubernetes.api.model.rbac.Subject;
import java.util.List;

/** The user and groups that a subject's requests arrive with, as far as the cluster knows them. */
record Actor(String user, List<String> groups) {
    /** The name of whatever verification has to make up. */
    static final String MADE_UP = "tenantry-verify";

    static final String AUTHENTICATED = "system:authenticated";
    static final String SERVICE_ACCOUNTS = "system:serviceaccounts";

    static Actor of(Subject subject) {
        return switch (subject.getKind()) {
            case "Group" -> new Actor(MADE_UP, List.of(subject.getName(), AUTHENTICATED));
            case "ServiceAccount" ->
                new Actor(
                        new ServiceAccountRef(subject.getName(), subject.getNamespace()).username(),
                        List.of(SERVICE_ACCOUNTS, SERVICE_ACCOUNTS + ":" + subject.getNamespace(), AUTHENTICATED));
            default -> new Actor(subject.getName(), List.of(AUTHENTICATED));
        };
    }
}
