package dev.tenantry.operator.guests;

import dev.tenantry.api.Keys;
import dev.tenantry.common.Outcome;
import dev.tenantry.common.Webhook;
import dev.tenantry.model.tenant.Signposts;
import dev.tenantry.operator.wiring.Wiring;
import dev.tenantry.runtime.Platform;
import dev.tenantry.runtime.cache.Applier;
import dev.tenantry.runtime.cache.Cache;
import dev.tenantry.runtime.client.Digest;
import dev.tenantry.runtime.controller.Lane;
import io.fabric8.kubernetes.api.model.Namespace;
import io.fabric8.kubernetes.api.model.rbac.ClusterRole;
import io.fabric8.kubernetes.api.model.rbac.RoleBinding;
import io.fabric8.kubernetes.api.model.rbac.Subject;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Keeps each namespace's {@link Signposts}, by which a guest's own gateway finds it, and warns of guests who would stay. */
public final class GuestsFeature {
    /** A tenant decides how many bindings there are, so little is kept of each. */
    private static final Digest SUBJECTS = Digest.EVERYTHING
            .onlyKeys("", Set.of("apiVersion", "kind", "metadata", "subjects")::contains)
            .onlyKeys(
                    "metadata",
                    Set.of("name", "namespace", "uid", "resourceVersion", "labels", "ownerReferences")::contains)
            .onlyFirst("metadata.ownerReferences", 1)
            .onlyKeys("metadata.labels", Keys.MANAGED_BY::equals)
            .onlyFirst("subjects", Signposts.MAX_GUESTS)
            .cutting("name", 2 * Signposts.MAX_NAME)
            .cutting("namespace", 2 * Signposts.MAX_NAME)
            .cutting("apiVersion", Signposts.MAX_NAME)
            .cutting("kind", Signposts.MAX_NAME)
            .cutting("uid", Signposts.MAX_NAME);

    private final Platform platform;
    private final Cache<Namespace> namespaces;
    private final Applier<ClusterRole> roles;
    private final Applier<RoleBinding> bindings;

    private GuestsFeature(Platform platform) {
        this.platform = platform;
        namespaces = platform.caches().all(Namespace.class);
        roles = new Applier<>(platform.caches().all(ClusterRole.class), ClusterRole::getRules);
        bindings = new Applier<>(platform.caches().notOwned(RoleBinding.class, SUBJECTS), RoleBinding::getSubjects);
    }

    public static void declare(Wiring wiring) {
        var guests = new GuestsFeature(wiring.platform());
        Cache<RoleBinding> bindings = guests.bindings.cache();
        wiring.admit(
                List.of(),
                wiring.cel()
                        .webhook(
                                Webhook.Phase.VALIDATING,
                                GuestsFeature.class,
                                "leaving-webhook.yaml",
                                new LeavingCheck(wiring.tenants(), bindings)));
        wiring.controllers()
                .forKeys("guests", guests::reconcile)
                .lanes(name -> new Lane(guests.tenantOf(name).orElse(""), false, 1))
                .over(() -> Stream.concat(
                                bindings.list().stream().flatMap(GuestsFeature::concerned),
                                guests.roles.cache().list().stream().flatMap(role -> Signposts.target(role).stream()))
                        .distinct())
                .watches(bindings, GuestsFeature::concerned)
                .watches(guests.roles.cache(), role -> Signposts.target(role).stream())
                .watches(guests.namespaces, Keys::tenantOf, namespace -> Stream.of(Cache.keyOf(namespace)));
    }

    private static Stream<String> concerned(RoleBinding binding) {
        return Stream.concat(Stream.of(binding.getMetadata().getNamespace()), Signposts.target(binding).stream());
    }

    private Optional<String> tenantOf(String namespace) {
        return namespaces.get(namespace).flatMap(Keys::tenantOf);
    }

    private Outcome reconcile(String namespace) {
        List<Subject> guests = tenantOf(namespace).isEmpty()
                ? List.of()
                : Signposts.guests(namespace, bindings.cache().inNamespace(namespace));
        ClusterRole role = Signposts.role(namespace);
        RoleBinding binding = Signposts.binding(namespace, guests);
        if (guests.isEmpty()) {
            bindings.live(binding).ifPresent(bindings::delete);
            roles.live(role).ifPresent(roles::delete);
        } else {
            platform.anchored(role.getMetadata());
            platform.anchored(binding.getMetadata());
            roles.apply(role);
            bindings.apply(binding);
        }
        return Outcome.DONE;
    }
}
