package dev.tenantry.cli.importer;

import dev.tenantry.api.Selector;
import dev.tenantry.inspect.manifest.Manifest;
import java.util.List;
import java.util.Optional;

/**
 * What a Tenant's conversion depends on besides the Tenant.
 *
 * @param others objects that are not Capsule's, among them the classes that selectors pick
 * @param live whether this is all that a cluster has, with statuses that can be believed
 */
record Surroundings(Configuration configuration, List<Cursor> tenantOwners, List<Manifest> others, boolean live) {
    /** Nothing if it is unknown which objects of this kind there are. */
    Optional<List<String>> namesOf(String kind, Selector selector) {
        List<Manifest> all =
                others.stream().filter(each -> each.kind().equals(kind)).toList();
        return all.isEmpty() && !live
                ? Optional.empty()
                : Optional.of(all.stream()
                        .filter(each -> selector.matches(each.labels()))
                        .map(Manifest::name)
                        .sorted()
                        .toList());
    }
}
