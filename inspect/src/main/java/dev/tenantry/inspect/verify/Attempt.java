package dev.tenantry.inspect.verify;

import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Something that an owner must not get away with.
 *
 * @param action completes "the owner could"
 * @param reasons a refusal counts only if it has one of these in it
 * @param field where the forbidden value is, if admission may replace it instead of refusing
 */
record Attempt(
        String check,
        String action,
        ClusterApi.Write write,
        @Nullable JsonPointer field,
        List<String> reasons,
        String remedy) {
    Attempt(String check, String action, ClusterApi.Write write, List<String> reasons, String remedy) {
        this(check, action, write, null, reasons, remedy);
    }

    /** Whether the object that would have been stored is rid of the forbidden value. */
    boolean wasCorrectedIn(JsonNode stored) {
        return field != null
                && write.body() != null
                && !stored.at(field).equals(write.body().at(field));
    }

    /** The remedy where one of Tenantry's admission policies should have refused. */
    static String restore(String policy) {
        return "Check that the ValidatingAdmissionPolicy tenantry-" + policy
                + " and its binding exist, and that the operator runs,"
                + " which restores them and each namespace's rules. An owner who is a platform admin passes some guards.";
    }
}
