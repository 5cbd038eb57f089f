package dev.tenantry.inspect.overview;

import dev.tenantry.model.tenant.Department;
import dev.tenantry.model.tenant.ResolvedTenant;
import dev.tenantry.runtime.cache.Crds;

/** The next step for each reason. Where the operator's message already names the remedy, this says who can apply it. */
final class Advice {
    private Advice() {}

    static String on(String reason, String object) {
        String edit = "kubectl edit " + object;
        String describe = "kubectl describe " + object;
        return switch (reason) {
            case Problem.NOT_RECONCILED, "Propagating", "Sealing", "PoliciesNotInPlace", "Progressing", "Terminating" ->
                "Wait a moment. If it lasts, a platform admin should check that the operator is running, and read its log.";
            case "Provisioning" ->
                "Wait a moment. If it lasts, a platform admin should check that the controller manager is counting quota.";
            case "GuardsNotReady" ->
                "Wait a moment. If it lasts, the operator's log says why its admission policies are not in force.";
            case "UnsupportedCluster" -> "Upgrade the cluster to Kubernetes 1.30 or later.";
            case "ForeignOwner" -> "Do that before anyone deletes the owner.";
            case "QuotaExceeded" -> "Owners can free some. A platform admin can raise the budget: " + edit;
            case "NamespaceConflict" -> "A platform admin can label the namespace, or drop it: " + edit;
            case "ClusterRoleNotFound" -> "A platform admin can create the ClusterRole, or correct its name: " + edit;
            case "UnknownEnvironment" ->
                "A platform admin can put the environment back, or move the namespace to another.";
            case "NetworkPolicyNotEnforced" ->
                "Until a platform admin mends this, assume that any Pod in the cluster can connect.";
            case "NamespaceTerminating" -> "If it lasts, clear the finalizers of what is left in the namespace.";
            case "Cordoned" -> "Whoever cordoned it can set spec.cordoned to false: " + edit;
            case "LeftBehind" ->
                "Delete them, label them for another tenant, or create the Tenant again. To see who is still in: tenantry access";
            case "VolumeRetained" ->
                "Keep what is needed, and then delete the volume and its storage. Without its claimRef, any tenant could claim it.";
            case "QuotaFull", "NearBudget" -> "Free some, or ask a platform admin to raise the Tenant's quota.";
            case "StaleReferences" -> "Remove these values, or add them to the option's catalog: " + edit;
            case "Conflicted" -> "Merge the two policies, or take the option out of one: " + edit;
            case "SourceNotFound" -> "Create the source, or correct the reference or mark it optional: " + edit;
            case "RefNotPermitted" -> "An admin of the other namespace can allow it with a ReferenceGrant.";
            case "AlreadyExists" -> "Delete the object that is in the way, or set spec.settings.adopt: " + edit;
            case "Conflict" -> "Stop the other writer, or set spec.settings.force: " + edit;
            case "Forbidden" -> "Grant the permission that is named, or change what admission refused.";
            case "ServiceAccountNotFound" -> "Create the ServiceAccount, or name another: " + edit;
            case "DependencyNotReady" -> "Mend the replication that it waits for.";
            case "ApplyFailed", "PruneFailed" ->
                "Remove the cause that the API server names. The operator keeps trying.";
            case "RegistryBindingConflict" ->
                "Ask the providers to delete one of the bindings, or to use the same credential.";
            case "RegistryNotFound", "SecretNotFound", "InvalidSecret" -> "Ask whoever offers the registry to mend it.";
            case "SecretConflict" -> "Delete that Secret, or choose another spec.secretName: " + edit;
            case "TenantNotFound" -> "Create the Tenant, correct its name, or delete what names it: " + edit;
            case "PeerNotFound" -> "A platform admin can create that Tenant, or correct its name: " + edit;
            case "NotAPeer" -> "Ask a platform admin for that, or take the tenant out: " + edit;
            case "WideningPolicies" ->
                "Until then the tenant is not sealed. A way in from a peer belongs in a NetworkLink.";
            case "DnsNotFound", "ApiServerNotFound", "NodesNotMatched" ->
                "That is a platform admin's to do. To see what is reached: tenantry verify --probe";
            case "HostnamesShared" -> "Ask a platform admin who else has them, and agree on who keeps each.";
            case ResolvedTenant.CLASS_NOT_FOUND ->
                "A platform admin can create or mend the TenantClass, or correct its name: " + edit;
            case Department.NOT_FOUND ->
                "A platform admin can give the department spec.subTenants, or correct its name: " + edit;
            case Department.OVER_QUOTA ->
                "Lower this team's budget or another's, or ask a platform admin to raise the department's subTenants.";
            case "InUse", "HasSubTenants" -> "The deletion ends once nothing refers to it any more.";
            case "Violations" -> "See which, and why: tenantry audit " + object.replace("tenant/", "");
            case "WaiverEnding" -> "Mend what needs it, or ask a platform admin for a later spec.expires: " + edit;
            case "Expired" -> "A platform admin can delete it: kubectl delete " + object;
            case "LookupUnavailable" ->
                "Install that kind, and let the operator list and watch it through the ClusterRole tenantry:watcher.";
            case "NothingMatched" -> "If that is not meant, correct the spec: " + edit;
            case "KeepsChanging" ->
                "Find the other writer in the copy's managedFields or in the audit log, and stop it.";
            case Crds.LOST -> "Install the chart again, and restore the objects from a backup or from Git.";
            case "NamespaceMoved" -> "Whoever may write it now can review it, and then write it again or delete it.";
            case "InvalidSpec",
                    "InvalidPolicy",
                    "PruneHeld",
                    "InvalidObject",
                    "TemplateFailed",
                    "TooLarge",
                    "DependencyCycle",
                    "NotPermitted",
                    "UnknownKind",
                    "EnvironmentNotFound",
                    "UnknownOption",
                    "UnknownGuardrail",
                    "UnknownProvider" -> "Correct the spec: " + edit;
            default -> "See its conditions and events: " + describe;
        };
    }
}
