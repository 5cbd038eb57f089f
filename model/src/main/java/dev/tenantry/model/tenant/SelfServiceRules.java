package dev.tenantry.model.tenant;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.tenantry.api.Form;
import dev.tenantry.api.Keys;
import dev.tenantry.api.NamespaceMetadata;
import dev.tenantry.api.SelfService;
import dev.tenantry.api.TenantNamespace;
import dev.tenantry.api.TenantSpec;
import io.fabric8.kubernetes.api.model.ObjectMeta;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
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

    public TenantNamespace place(List<ResolvedTenant> owned, String name, ObjectMeta metadata) {
        ResolvedTenant tenant = choose(owned, name, namedIn(metadata.getLabels(), owned));
        TenantSpec spec = tenant.spec();
        SelfService selfService = spec.selfService();
        if (selfService == null) {
            throw refused(tenant.name(), "has no self-service; ask a platform admin for the namespace");
        }
        if (tenant.isMarkedForDeletion()) {
            throw refused(tenant.name(), "is being deleted");
        }
        if (spec.cordoned()) {
            throw refused(tenant.name(), "is cordoned");
        }

        String prefix = selfService.prefixFor(tenant.name());
        if (!name.startsWith(prefix)) {
            throw refused(tenant.name(), "names its namespaces with the prefix \"" + prefix + "\"");
        }
        keptBack.reason(name, tenant).ifPresent(why -> {
            throw new Refused("the name \"" + name + "\" is kept back: " + why);
        });

        var namespace = tenant.place(name, metadata.getLabels());
        checkEnvironment(namespace, selfService, metadata.getLabels().get(Keys.ENVIRONMENT));
        checkKeys(namespace, metadata);
        checkLabelLengths(namespace);
        return namespace;
    }

    /** As {@link #place}, for a request whose labels are not known yet: it tries those that choose a tenant and environment. */
    public TenantNamespace placeAnywhere(List<ResolvedTenant> owned, String name) {
        for (ResolvedTenant tenant : owned) {
            var metadata = new ObjectMeta();
            metadata.getLabels().put(Keys.TENANT, tenant.name());
            tenant.readableSpec()
                    .map(TenantSpec::selfService)
                    .flatMap(selfService -> selfService.environments().stream().findFirst())
                    .ifPresent(environment -> metadata.getLabels().put(Keys.ENVIRONMENT, environment));
            try {
                return place(owned, name, metadata);
            } catch (Refused notThere) {
                // Another tenant may take it. If none does, the plain request gives the reason.
            }
        }
        return place(owned, name, new ObjectMeta());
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

    private static ResolvedTenant choose(List<ResolvedTenant> owned, String name, @Nullable String named) {
        if (named != null) {
            return owned.stream()
                    .filter(tenant -> tenant.name().equals(named))
                    .findFirst()
                    .orElseThrow(() -> new Refused("you do not own a tenant named \"" + named + "\""));
        }
        List<ResolvedTenant> open = owned.stream()
                .filter(tenant -> tenant.selfServicePrefix().isPresent())
                .toList();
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

    private static void checkEnvironment(TenantNamespace namespace, SelfService selfService, @Nullable String asked) {
        String environment = namespace.environment();
        if (environment == null) {
            if (asked != null) {
                throw refused(
                        namespace.tenant().name(), "has no environments, so leave out the label " + Keys.ENVIRONMENT);
            }
            return;
        }
        List<String> allowed = selfService.environments().isEmpty()
                ? Stream.ofNullable(namespace.spec().defaultEnvironment()).toList()
                : selfService.environments();
        if (!allowed.contains(environment)) {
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
