package dev.tenantry.model.policy;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.databind.JsonNode;
import org.jspecify.annotations.Nullable;

/**
 * One field in which an option's value appears.
 *
 * @param legacy an older place for the same value, under the same list element; while that is set, so is this
 * @param shared how to tell whether it is this provider's in an object, if providers share the field
 */
record Site(
        @Nullable String provider,
        String group,
        String resource,
        FieldPath path,
        Unset unset,
        @Nullable FieldPath legacy,
        @Nullable SharedField shared) {

    /** What it means that the field is absent from a parent object that is there. */
    enum Unset {
        /** No choice was made here. */
        IGNORED,
        /** A default fills it, and a pin demands it. */
        FILLED,
        /** The same, but absence means "everything", so any rule that restricts demands it. */
        UNBOUNDED,
        /** Any rule that restricts demands it, but nothing fills it. */
        REQUIRED
    }

    Site(
            @Nullable String provider,
            String group,
            String resource,
            FieldPath path,
            Unset unset,
            @Nullable FieldPath legacy) {
        this(provider, group, resource, path, unset, legacy, null);
    }

    boolean isJudgedIn(JsonNode object) {
        return isFilledIn(object) || requireNonNull(shared).providerOf(object).isEmpty();
    }

    boolean isFilledIn(JsonNode object) {
        return shared == null || shared.isFor(provider, object);
    }

    boolean isFilled() {
        return unset == Unset.FILLED || unset == Unset.UNBOUNDED;
    }

    boolean isOn(String group, String resource) {
        return this.group.equals(group) && this.resource.equals(resource);
    }

    /** The same field within a template, where it may yet be filled. */
    Site inTemplate(String group, String resource, String prefix) {
        return new Site(provider, group, resource, path.under(prefix), Unset.IGNORED, null);
    }

    /** Whether the field is absent from a parent that is there, in one of the path's holders. */
    boolean isUnset(JsonNode object, JsonPointer holder) {
        JsonPointer field = FieldPath.append(holder, path.leaf());
        return object.at(field.head()).isObject() && !isSet(object.at(field)) && !hasLegacy(object, holder);
    }

    boolean hasLegacy(JsonNode object, JsonPointer holder) {
        return legacy != null && isSet(object.at(FieldPath.append(holder, legacy.leaf())));
    }

    static boolean isSet(JsonNode value) {
        return !value.isMissingNode() && !value.isNull();
    }
}
