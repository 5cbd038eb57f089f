package dev.tenantry.tenant;

import com.google.re2j.Pattern;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** The namespace names that self-service may not take. */
public interface KeptBack {

    /** Why the name is not for a tenant with this prefix. It never says which other tenant is behind that. */
    Optional<String> reason(String name, String ownPrefix);

    default KeptBack or(KeptBack other) {
        return (name, ownPrefix) -> reason(name, ownPrefix).or(() -> other.reason(name, ownPrefix));
    }

    static KeptBack when(Predicate<String> keptBack, String why) {
        return (name, ownPrefix) -> keptBack.test(name) ? Optional.of(why) : Optional.empty();
    }

    static KeptBack byPatterns(List<Pattern> patterns) {
        return when(name -> patterns.stream().anyMatch(pattern -> pattern.matches(name)), "the platform reserves it");
    }

    static KeptBack byTenants(Tenants tenants) {
        KeptBack longerPrefix = (name, ownPrefix) -> IntStream.rangeClosed(ownPrefix.length() + 1, name.length())
                .filter(length -> tenants.anyHasPrefix(name.substring(0, length)))
                .mapToObj(length -> "it is under another tenant's prefix")
                .findFirst();
        return longerPrefix.or(when(tenants::anyRefersTo, "a Tenant refers to it"));
    }
}
