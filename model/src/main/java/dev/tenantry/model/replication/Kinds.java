package dev.tenantry.model.replication;

import dev.tenantry.api.Keys;
import dev.tenantry.common.ResourceType;
import java.util.Set;

/** What deleting an object of a kind would mean. */
public final class Kinds {
    private static final Set<String> REPLACEABLE = Set.of(
            "secrets",
            "configmaps",
            "rolebindings.rbac.authorization.k8s.io",
            "clusterrolebindings.rbac.authorization.k8s.io");

    private static final Set<String> ACCESS = Set.of(
            "secrets",
            "serviceaccounts",
            "roles",
            "rolebindings",
            "clusterroles",
            "clusterrolebindings",
            "networkpolicies");

    private static final Set<String> DATA = Set.of(
            "persistentvolumeclaims",
            "persistentvolumes",
            "volumesnapshots",
            "statefulsets",
            "namespaces",
            "customresourcedefinitions");

    private Kinds() {}

    /** It holds nothing but what was applied, so making one anew loses nothing. */
    public static boolean isReplaceable(ResourceType type) {
        return REPLACEABLE.contains(type.resource());
    }

    /** It gives access for as long as it exists, so nothing that a tenant can do may keep it. */
    public static boolean givesAccess(ResourceType type) {
        return ACCESS.contains(type.plural());
    }

    /** Data could go with it. Another project's kind may stand for a database. */
    public static boolean mayHoldData(ResourceType type) {
        String group = type.group();
        return DATA.contains(type.plural())
                || (group.contains(".") && !group.endsWith(".k8s.io") && !group.equals(Keys.GROUP));
    }
}
