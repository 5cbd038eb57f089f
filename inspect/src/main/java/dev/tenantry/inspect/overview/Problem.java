package dev.tenantry.inspect.overview;

import com.fasterxml.jackson.annotation.JsonIgnore;
import dev.tenantry.api.Condition;
import dev.tenantry.api.Reported;
import dev.tenantry.api.TenantryResource;
import io.fabric8.kubernetes.api.model.HasMetadata;
import io.fabric8.kubernetes.api.model.ObjectMeta;
import java.util.Optional;
import java.util.Set;

/**
 * Something that is wrong, and what to do about it.
 *
 * @param object as kubectl takes it, such as {@code tenantresource/settings -n solar-dev}
 */
public record Problem(Severity severity, String object, String reason, String message, String advice) {
    public enum Severity {
        /** Something is not as its spec says. */
        error,
        /** All is as it was asked for, or soon will be, but someone should know. */
        warning
    }

    static final String NOT_RECONCILED = "NotReconciled";
    static final String NOT_ENFORCED = "NetworkPolicyNotEnforced";
    private static final Set<String> HARMLESS =
            Set.of("Propagating", "Progressing", "Cordoned", "NotYetEnforced", "Expired", "TargetNotFound");

    @JsonIgnore
    public boolean isError() {
        return severity == Severity.error;
    }

    /** Whether it only says that the operator is not done yet. */
    public boolean passesByItself() {
        return Set.of(NOT_RECONCILED, "Provisioning", "Propagating", "Progressing", "Sealing", "PoliciesNotInPlace")
                .contains(reason);
    }

    /** Whether every tenant has it alike, and none can mend it. */
    public boolean concernsTheCluster() {
        return !isError() && reason.equals(NOT_ENFORCED);
    }

    static Problem error(String object, String reason, String message) {
        return new Problem(Severity.error, object, reason, message, Advice.on(reason, object));
    }

    static Problem warning(String object, String reason, String message) {
        return new Problem(Severity.warning, object, reason, message, Advice.on(reason, object));
    }

    /** Why an object is not ready. A status about an earlier spec says nothing about this one. */
    static Optional<Problem> unready(TenantryResource<?, ? extends Reported> resource) {
        String object = nameOf(resource);
        Optional<Condition> ready = resource.reported().flatMap(Reported::ready);
        if (ready.isEmpty() || !resource.isReportedOn()) {
            return Optional.of(error(object, NOT_RECONCILED, "the operator has not reported on the latest spec"));
        }
        return ready.filter(condition -> !condition.holds())
                .map(condition -> HARMLESS.contains(condition.reason())
                        ? warning(object, condition.reason(), condition.message())
                        : error(object, condition.reason(), condition.message()));
    }

    /** The reason of the Ready condition. */
    static String stateOf(TenantryResource<?, ? extends Reported> resource) {
        return resource.reported()
                .filter(status -> resource.isReportedOn())
                .flatMap(Reported::ready)
                .map(Condition::reason)
                .orElse(NOT_RECONCILED);
    }

    static String nameOf(HasMetadata object) {
        ObjectMeta metadata = object.getMetadata();
        return object.getSingular() + "/" + metadata.getName()
                + (metadata.getNamespace() == null ? "" : " -n " + metadata.getNamespace());
    }
}
