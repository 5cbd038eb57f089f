package dev.tenantry.policy;

import org.jspecify.annotations.Nullable;

/**
 * One field in which an option's value appears.
 *
 * @param legacy an older place for the same value, under the same list element; while that is set, so is this
 */
record Site(
        @Nullable String provider,
        String group,
        String resource,
        FieldPath path,
        Unset unset,
        @Nullable FieldPath legacy) {

    /** What it means that the field is absent from a parent object that is there. */
    enum Unset {
        /** No choice was made here. */
        IGNORED,
        /** A default fills it, and a pin demands it. */
        FILLED,
        /** The same, but absence means "everything", so any rule that restricts demands it. */
        UNBOUNDED
    }

    boolean isFilled() {
        return unset != Unset.IGNORED;
    }

    boolean isOn(String group, String resource) {
        return this.group.equals(group) && this.resource.equals(resource);
    }

    /** The same field within a template, where it may yet be filled. */
    Site inTemplate(String group, String resource, String prefix) {
        return new Site(provider, group, resource, path.under(prefix), Unset.IGNORED, null);
    }
}
