package dev.tenantry.model.tenant;

import dev.tenantry.api.Keys;
import dev.tenantry.api.Principal;
import dev.tenantry.api.Selector;
import java.util.function.Function;
import java.util.stream.Stream;

/** The namespaces that a tenant refers to. Whoever made one of them would get what the tenant gives to it. */
public final class ReferredNamespaces {
    private ReferredNamespaces() {}

    public static Stream<String> byAdmins(ResolvedTenant tenant) {
        return tenant.readableSpec().stream().flatMap(spec -> {
            Stream<String> homes =
                    homesOf(spec.people().filter(person -> tenant.namedByLeads().noneMatch(person::equals)));
            Stream<String> peers = RulePeers.of(spec).values().stream()
                    .flatMap(peer -> Stream.ofNullable(peer.namespaceSelector()))
                    .flatMap(Selector::requirements)
                    .filter(requirement -> requirement.key().equals(Keys.NAMESPACE_NAME) && requirement.needsTheLabel())
                    .flatMap(requirement -> requirement.values().stream());
            return Stream.of(
                            homes,
                            peers,
                            spec.secrets().stream().map(secret -> secret.from().namespace()))
                    .flatMap(Function.identity());
        });
    }

    /** The same for those that a department's owners may have written, who are trusted no more than any tenant. */
    public static Stream<String> byLeads(ResolvedTenant tenant) {
        return homesOf(tenant.namedByLeads());
    }

    private static Stream<String> homesOf(Stream<Principal> people) {
        return people.map(Subjects::of).flatMap(subject -> Subjects.homeNamespace(subject).stream());
    }
}
