package dev.tenantry.operator.expiry;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.tenantry.api.Json;
import dev.tenantry.api.Keys;
import dev.tenantry.common.Outcome;
import dev.tenantry.model.namespace.ExpiryPlanner;
import dev.tenantry.model.tenant.BirthMarks;
import dev.tenantry.model.tenant.ResolvedTenant;
import dev.tenantry.operator.provisioning.Tenants;
import dev.tenantry.operator.wiring.Wiring;
import dev.tenantry.runtime.Platform;
import dev.tenantry.runtime.cache.Cache;
import dev.tenantry.runtime.controller.Controller;
import io.fabric8.kubernetes.api.model.Namespace;
import io.fabric8.kubernetes.api.model.NamespaceBuilder;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/** Carries out what the {@link ExpiryPlanner} decides. Waiting costs a timer, and no request. */
final class NamespaceEnds {
    /** If the wall clock has gained more than this on the steady one, it has been set. */
    private static final Duration JUMP = Duration.ofMinutes(1);

    private record Sighting(String uid, Instant end, Instant at, long nanos, Optional<Instant> warnedOf) {}

    private final Platform platform;
    private final Tenants tenants;
    private final Cache<Namespace> namespaces;
    private final ExpiryPlanner planner;
    private final Controller controller;
    private final Map<String, Sighting> awaited = new ConcurrentHashMap<>();

    private NamespaceEnds(Wiring wiring) {
        platform = wiring.platform();
        tenants = wiring.tenants();
        namespaces = platform.caches().all(Namespace.class);
        planner = new ExpiryPlanner(wiring.settings().expiryGrace);
        controller = platform.controllers().forKeys("expiry", this::reconcile);
    }

    static void declare(Wiring wiring) {
        var ends = new NamespaceEnds(wiring);
        ends.controller
                .over(() -> marked(ends.namespaces.list()))
                .watches(ends.namespaces, namespace -> marked(List.of(namespace)))
                .watches(
                        ends.tenants.all(),
                        ResolvedTenant::revision,
                        tenant -> marked(ends.tenants.namespacesOf(tenant.name())));
    }

    private static Stream<String> marked(List<Namespace> namespaces) {
        return namespaces.stream()
                .filter(namespace -> namespace.getMetadata().getAnnotations().containsKey(Keys.MADE_IN))
                .map(Cache::keyOf);
    }

    private Outcome reconcile(String name) {
        namespaces.get(name).ifPresentOrElse(this::advance, () -> awaited.remove(name));
        return Outcome.DONE;
    }

    /** Each write is for the version that was planned from, so a time that has just been moved stands. */
    private void advance(Namespace namespace) {
        String name = Cache.keyOf(namespace);
        Instant now = platform.clock().instant();
        long nanos = System.nanoTime();
        Optional<Sighting> earlier = Optional.ofNullable(awaited.get(name))
                .filter(seen -> seen.uid()
                                .equals(namespace
                                        .getMetadata()
                                        .getUid()) // An end that was moved to just now is meant. One from
                        // longer ago is more likely an old manifest's.
                        && BirthMarks.endOf(namespace)
                                .filter(end ->
                                        end.equals(seen.end()) || end.plus(JUMP).isAfter(now))
                                .isPresent()
                        && Duration.between(seen.at(), now)
                                        .minusNanos(nanos - seen.nanos())
                                        .compareTo(JUMP)
                                < 0);
        ExpiryPlanner.Step step = planner.plan(namespace, tenants.of(namespace), earlier.isPresent(), now);
        if (step instanceof ExpiryPlanner.Await await) {
            Optional<Instant> warnedOf = Optional.of(await.end()).filter(any -> await.warns());
            if (await.warns() && !earlier.flatMap(Sighting::warnedOf).equals(warnedOf)) {
                tell(
                        namespace,
                        "Expiring",
                        "it will be deleted at " + await.end() + "; to keep it, move the annotation "
                                + Keys.EXPIRES_AT);
            }
            awaited.put(name, new Sighting(namespace.getMetadata().getUid(), await.end(), now, nanos, warnedOf));
            controller.wakeAfter(name, Duration.between(now, await.next()));
        } else if (step instanceof ExpiryPlanner.Delete) {
            platform.client()
                    .resource(namespace)
                    .lockResourceVersion(namespace.getMetadata().getResourceVersion())
                    .delete();
            awaited.remove(name);
            tenants.of(namespace)
                    .ifPresent(tenant -> platform.events()
                            .raise(
                                    tenant.stored(),
                                    false,
                                    "NamespaceExpired",
                                    "namespace " + name + " has reached its end, and is being deleted"));
        } else {
            awaited.remove(name);
            if (step instanceof ExpiryPlanner.Postpone postpone) {
                annotate(
                        namespace,
                        Json.MAPPER
                                .createObjectNode()
                                .put(Keys.EXPIRES_AT, postpone.until().toString()));
                tell(
                        namespace,
                        "ExpiryPostponed",
                        "it was found past its end, as after a restore or an outage, and will be deleted at "
                                + postpone.until());
            } else if (step instanceof ExpiryPlanner.Unmark unmark) {
                ObjectNode gone = Json.MAPPER.createObjectNode();
                unmark.keys().forEach(gone::putNull);
                annotate(namespace, gone);
            }
        }
    }

    private void annotate(Namespace namespace, ObjectNode annotations) {
        String version = namespace.getMetadata().getResourceVersion();
        namespaces.merge(namespace, Map.of("metadata", Map.of("resourceVersion", version, "annotations", annotations)));
    }

    /** In the namespace itself, where its people can read it. */
    private void tell(Namespace namespace, String reason, String message) {
        platform.events()
                .raise(
                        new NamespaceBuilder(namespace)
                                .editMetadata()
                                .withNamespace(Cache.keyOf(namespace))
                                .endMetadata()
                                .build(),
                        true,
                        reason,
                        message);
    }
}
