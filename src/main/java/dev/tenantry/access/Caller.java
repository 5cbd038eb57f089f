package dev.tenantry.access;

import java.util.List;
import java.util.stream.Stream;

/** The authenticated sender of a request. */
public record Caller(String username, List<String> groups) {

    /** Everything that an RBAC subject could name the caller by, as {@link Subjects#identity} spells it. */
    public Stream<String> identities() {
        return Stream.concat(Stream.of(Subjects.user(username)), groups.stream().map(Subjects::group));
    }
}
