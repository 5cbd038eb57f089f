package dev.tenantry.model.replication;

import static java.util.stream.Collectors.toSet;

import dev.tenantry.api.Keys;
import dev.tenantry.api.ReferenceGrant;
import dev.tenantry.api.ReferenceGrantSpec;
import io.fabric8.kubernetes.api.model.HasMetadata;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** The objects of one kind in one namespace that may be referred to. */
public record Granted(boolean all, Set<String> names) {
    public static final Granted EVERYTHING = new Granted(true, Set.of());

    /** {@code grants} are those in the namespace that is referred to. */
    public static Granted by(Stream<ReferenceGrant> grants, ReferenceGrantSpec.From from, String group, String kind) {
        List<ReferenceGrantSpec.To> matching = grants.filter(
                        grant -> referrers(grant).anyMatch(from::equals))
                .flatMap(grant -> grant.getSpec().to().stream())
                .filter(to -> to.group().equals(group) && to.kind().equals(kind))
                .toList();
        return new Granted(
                matching.stream().anyMatch(to -> to.name() == null),
                matching.stream().flatMap(to -> Stream.ofNullable(to.name())).collect(toSet()));
    }

    public static ReferenceGrantSpec.From from(Class<? extends HasMetadata> kind, String namespace) {
        return new ReferenceGrantSpec.From(Keys.GROUP, HasMetadata.getKind(kind), namespace);
    }

    /** A grant that is being deleted has been withdrawn, whatever finalizer holds it. */
    public static Stream<ReferenceGrantSpec.From> referrers(ReferenceGrant grant) {
        return grant.readableSpec().stream()
                .filter(spec -> !grant.isMarkedForDeletion())
                .flatMap(spec -> spec.from().stream())
                .filter(from -> !from.namespace().isEmpty());
    }

    public boolean includes(String name) {
        return all || names.contains(name);
    }

    public boolean isEmpty() {
        return !all && names.isEmpty();
    }
}
