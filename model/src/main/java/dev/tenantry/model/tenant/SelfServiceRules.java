package dev.tenantry.model.tenant;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.tenantry.api.Form;
import dev.tenantry.api.Keys;
import dev.tenantry.api.Member;
import dev.tenantry.api.NamespaceMetadata;
import dev.tenantry.api.Principal;
import dev.tenantry.api.TenantNamespace;
import dev.tenantry.api.TenantSpec;
import io.fabric8.kubernetes.api.model.ObjectMeta;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Decides which tenant a new namespace goes to, and whether it may. It does not count namespaces. */
public record SelfServiceRules(KeptBack keptBack) {

    /** The field manager of a dry run that asks whether a name could be had at all, under whichever labels. */
    public static final String ANY_LABELS = "tenantry-any-labels";

    /** Ends the request with this message. */
    public static final class Refused extends RuntimeException {
        private static final long serialVersionUID = 1L;

        Refused(String message) {
            super(message, null, false, false);
        }

        public String reason() {
            return requireNonNull(getMessage());
        }
    }

    /** Who asks. {@code tenants} are those that they own, or have self-service in as a member. */
    public record Asker(Set<String> identities, List<ResolvedTenant> tenants) {
        public boolean hasSelfServiceIn(ResolvedTenant tenant) {
            return !in(tenant).isEmpty();
        }

        /** Those that they may choose for a new namespace. */
        public List<String> environmentsIn(ResolvedTenant tenant) {
            return in(tenant).stream()
                    .flatMap(person -> environmentsOf(person, tenant.spec()).stream())
                    .distinct()
                    .toList();
        }

        /** Those of the tenant's people that they are, and that have self-service. Owners come first. */
        List<Principal> in(ResolvedTenant tenant) {
            return tenant.readableSpec().stream()
                    .flatMap(TenantSpec::selfServers)
                    .filter(person -> identities.contains(Subjects.identity(Subjects.of(person))))
                    .toList();
        }
    }

    public record Placed(TenantNamespace namespace, Map<String, String> annotations) {}

    public Placed place(Asker asker, String name, ObjectMeta metadata, Instant now) {
        ResolvedTenant tenant = choose(asker, name, namedIn(metadata.getLabels(), asker.tenants()));
        TenantSpec spec = tenant.spec();
        List<Principal> people = asker.in(tenant);
        if (people.isEmpty()) {
            throw refused(tenant.name(), "has no self-service; ask a platform admin for the namespace");
        }
        if (tenant.isMarkedForDeletion()) {
            throw refused(tenant.name(), "is being deleted");
        }
        if (spec.cordoned()) {
            throw refused(tenant.name(), "is cordoned");
        }

        String prefix = tenant.selfServicePrefix().orElseThrow();
        if (!name.startsWith(prefix)) {
            throw refused(tenant.name(), "names its namespaces with the prefix \"" + prefix + "\"");
        }
        keptBack.reason(name, tenant).ifPresent(why -> {
            throw new Refused("the name \"" + name + "\" is kept back: " + why);
        });

        String asked = metadata.getLabels().get(Keys.ENVIRONMENT);
        List<String> allowed = asker.environmentsIn(tenant);
        // A member with one environment need not name it.
        var namespace = asked == null && allowed.size() == 1 && people.get(0) instanceof Member
                ? tenant.in(name, allowed.get(0))
                : tenant.place(name, metadata.getLabels());
        checkEnvironment(namespace, allowed, asked);
        checkKeys(namespace, metadata);
        checkLabelLengths(namespace);
        Optional<Member> maker = people.stream()
                .filter(person -> namespace.inAnyOf(environmentsOf(person, spec)))
                .findFirst()
                .filter(Member.class::isInstance)
                .map(Member.class::cast);
        return new Placed(namespace, BirthMarks.of(namespace, maker, metadata.getAnnotations(), now));
    }

    /** As {@link #place}, for a request whose labels are not known yet: it tries those that choose a tenant and environment. */
    public Placed placeAnywhere(Asker asker, String name, Instant now) {
        for (ResolvedTenant tenant : asker.tenants()) {
            var metadata = new ObjectMeta();
            metadata.getLabels().put(Keys.TENANT, tenant.name());
            asker.environmentsIn(tenant).stream()
                    .findFirst()
                    .ifPresent(environment -> metadata.getLabels().put(Keys.ENVIRONMENT, environment));
            try {
                return place(asker, name, metadata, now);
            } catch (Refused notThere) {
                // Another tenant may take it. If none does, the plain request gives the reason.
            }
        }
        return place(asker, name, new ObjectMeta(), now);
    }

    /** A member that names no environments has those of the owners. */
    private static List<String> environmentsOf(Principal person, TenantSpec spec) {
        return Stream.of(
                        person instanceof Member member ? member.environments() : List.<String>of(),
                        spec.selfServiceTerms().orElseThrow().environments())
                .filter(named -> !named.isEmpty())
                .findFirst()
                .orElse(Stream.ofNullable(spec.defaultEnvironment()).toList());
    }

    /** Manifests from before a migration name their tenant by Capsule's label. */
    private static @Nullable String namedIn(Map<String, String> labels, List<ResolvedTenant> owned) {
        return Optional.ofNullable(labels.get(Keys.TENANT))
                .or(() -> owned.stream()
                        .map(ResolvedTenant::name)
                        .filter(name -> name.equals(labels.get(Keys.CAPSULE_TENANT)))
                        .findFirst())
                .orElse(null);
    }

    private static ResolvedTenant choose(Asker asker, String name, @Nullable String named) {
        List<ResolvedTenant> owned = asker.tenants();
        if (named != null) {
            return owned.stream()
                    .filter(tenant -> tenant.name().equals(named))
                    .findFirst()
                    .orElseThrow(() -> new Refused("you do not own a tenant named \"" + named + "\""));
        }
        List<ResolvedTenant> open =
                owned.stream().filter(asker::hasSelfServiceIn).toList();
        if (open.isEmpty()) {
            throw new Refused("you own no tenant with self-service");
        }
        int longest = open.stream()
                .mapToInt(tenant -> matchedLength(tenant, name))
                .max()
                .orElse(0);
        List<ResolvedTenant> best = open.stream()
                .filter(tenant -> matchedLength(tenant, name) == longest)
                .toList();
        if (best.size() == 1) {
            return best.get(0);
        }
        throw new Refused("you own several tenants: "
                + best.stream().map(SelfServiceRules::withPrefix).collect(joining(", "))
                + ". Choose one with the label " + Keys.TENANT + "=<tenant>, or with a name under its own prefix");
    }

    private static int matchedLength(ResolvedTenant tenant, String name) {
        return tenant.selfServicePrefix()
                .filter(name::startsWith)
                .map(String::length)
                .orElse(0);
    }

    private static String withPrefix(ResolvedTenant tenant) {
        return tenant.name() + " (prefix \"" + tenant.selfServicePrefix().orElse("") + "\")";
    }

    private static void checkEnvironment(TenantNamespace namespace, List<String> allowed, @Nullable String asked) {
        String environment = namespace.environment();
        if (environment == null) {
            if (asked != null || !allowed.isEmpty()) {
                throw refused(
                        namespace.tenant().name(), "has no environments, so leave out the label " + Keys.ENVIRONMENT);
            }
            return;
        }
        if (!allowed.contains(environment) || namespace.inUnknownEnvironment()) {
            throw refused(
                    namespace.tenant().name(),
                    "allows self-service in the environments " + allowed + ", not in \"" + environment
                            + "\"; choose with the label " + Keys.ENVIRONMENT);
        }
    }

    /** Once the namespace has its rules, the API server guards these keys by itself. */
    private static void checkKeys(TenantNamespace namespace, ObjectMeta metadata) {
        NamespaceMetadata wanted = namespace.metadata();
        List<String> reserved = Stream.concat(
                        differing(metadata.getLabels(), wanted.labels()),
                        differing(metadata.getAnnotations(), wanted.annotations()))
                .filter(key -> !Keys.reservedOnNamespaces(key) && wanted.reserves(key))
                .toList();
        if (!reserved.isEmpty()) {
            throw new Refused(
                    "only a platform admin can set or change the reserved key " + String.join(", ", reserved));
        }
    }

    /** Such a namespace could never be set up, so its owner could not even delete it. */
    private static void checkLabelLengths(TenantNamespace namespace) {
        int most = Form.LABEL_VALUE.maxLength();
        namespace.metadata().labels().forEach((key, value) -> {
            if (value.length() > most) {
                throw refused(
                        namespace.tenant().name(),
                        "would label this namespace " + key + "=" + value + ", which is over " + most
                                + " characters; choose a shorter name");
            }
        });
    }

    private static Stream<String> differing(Map<String, String> given, Map<String, String> wanted) {
        return given.keySet().stream().filter(key -> !Objects.equals(given.get(key), wanted.get(key)));
    }

    private static Refused refused(String tenant, String why) {
        return new Refused("tenant \"" + tenant + "\" " + why);
    }
}
