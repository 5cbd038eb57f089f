package dev.tenantry.operator.network;

import com.fasterxml.jackson.databind.JsonNode;
import dev.tenantry.api.Condition;
import dev.tenantry.api.Keys;
import dev.tenantry.api.TenantNamespace;
import dev.tenantry.api.TenantStatus;
import dev.tenantry.common.Few;
import dev.tenantry.common.Outcome;
import dev.tenantry.common.Owned;
import dev.tenantry.common.Preset;
import dev.tenantry.common.ResourceType;
import dev.tenantry.model.network.Destinations;
import dev.tenantry.model.network.IsolationPlanner;
import dev.tenantry.model.network.Seal;
import dev.tenantry.model.tenant.ResolvedTenant;
import dev.tenantry.operator.provisioning.Observations;
import dev.tenantry.operator.provisioning.TenantPart;
import dev.tenantry.operator.wiring.Wiring;
import dev.tenantry.runtime.cache.Applier;
import dev.tenantry.runtime.cache.Cache;
import dev.tenantry.runtime.cache.MetadataWatch;
import dev.tenantry.runtime.cache.MetadataWatches;
import dev.tenantry.runtime.client.Digest;
import dev.tenantry.runtime.client.Query;
import dev.tenantry.runtime.controller.Controller;
import io.fabric8.kubernetes.api.model.Namespace;
import io.fabric8.kubernetes.api.model.networking.v1.NetworkPolicy;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Installs the guard of sealed namespaces, and finds the NetworkPolicies that got in before it. */
final class Seals implements TenantPart {
    private static final ResourceType POLICIES = ResourceType.of(NetworkPolicy.class);
    private static final Digest NAME_AND_SPEC = Digest.EVERYTHING.onlyKeys("metadata", "name"::equals);

    /** {@code seal} is the annotation that they were judged by. */
    private record Looked(String seal, List<String> widening) {}

    private final Wiring wiring;
    private final Seal seal;
    private final Cache<Namespace> namespaces;
    private final Applier<NetworkPolicy> policies;
    private final Controller controller;
    private final MetadataWatches<String> watches;
    private final Map<String, Looked> looked = new ConcurrentHashMap<>();

    private Seals(Wiring wiring) {
        this.wiring = wiring;
        seal = new Seal(wiring.cel());
        namespaces = wiring.caches().all(Namespace.class);
        policies = wiring.platform().applier(NetworkPolicy.class, NetworkPolicy::getSpec);
        controller = wiring.controllers()
                .forKeys("seals", this::look)
                .over(() -> namespaces.list().stream()
                        .filter(namespace -> sealOn(namespace).isPresent())
                        .map(Cache::keyOf))
                .lanes(name -> wiring.laneOf(name))
                .workers(wiring.settings().workers)
                .watches(
                        namespaces,
                        namespace -> List.of(sealOn(namespace), Keys.tenantOf(namespace)),
                        namespace -> sealOn(namespace).map(any -> Cache.keyOf(namespace)).stream());
        watches = new MetadataWatches<>(
                wiring.caches(),
                (type, policy) -> Optional.of(policy.getUid() + " " + policy.getGeneration())
                        .filter(any ->
                                !Owned.BY_OPERATOR.equals(policy.getLabels().get(Keys.MANAGED_BY))),
                type -> new MetadataWatch.Listener<>() {
                    @Override
                    public void changed(
                            String key,
                            Optional<Map<String, String>> labels,
                            @Nullable String before,
                            @Nullable String after) {
                        if (!Objects.equals(before, after)) {
                            namespaces
                                    .get(key.substring(0, key.indexOf('/')))
                                    .filter(namespace -> sealOn(namespace).isPresent())
                                    .ifPresent(controller::wake);
                        }
                    }

                    @Override
                    public void interrupted() {
                        controller.wakeAll();
                    }
                });
    }

    static void declare(Wiring wiring) {
        var seals = new Seals(wiring);
        wiring.admit(List.of(seals.seal.guard()));
        wiring.provisioning().addToTenants(seals);
    }

    @Override
    public void observe(ResolvedTenant tenant, Observations status) {
        if (tenant.specProblem().isPresent()
                || tenant.inEachEnvironment(tenant.name()).stream().noneMatch(TenantNamespace::isSealed)) {
            return;
        }
        Preset preset = wiring.platform().installation().preset();
        Destinations destinations = wiring.provisioning().destinations();
        var widening = new ArrayList<String>();
        var behind = new ArrayList<Namespace>();
        for (Namespace namespace : wiring.tenants().namespacesOf(tenant.name())) {
            TenantNamespace place = tenant.place(namespace);
            if (place.isSealed() && !namespace.isMarkedForDeletion()) {
                Optional<Looked> found = Optional.ofNullable(looked.get(place.name()))
                        .filter(last -> last.seal()
                                .equals(Seal.rules(place, preset, destinations)
                                        .annotations()
                                        .get(Seal.KEY)));
                found.ifPresent(last -> widening.addAll(last.widening()));
                if (found.isEmpty()
                        || !IsolationPlanner.policies(place, preset, destinations).stream()
                                .allMatch(policies::isCurrent)) {
                    behind.add(namespace);
                }
            }
        }
        Outcome outcome = !widening.isEmpty()
                ? Outcome.terminal(
                        "WideningPolicies",
                        "these NetworkPolicies allow more than the Tenant does, and have to be deleted or narrowed: "
                                + Few.of(widening))
                : behind.isEmpty()
                        ? Outcome.ready(
                                "Sealed",
                                "no NetworkPolicy in its sealed namespaces allows more than the Tenant and its links do")
                        : Outcome.waiting("Sealing", "not every namespace has been sealed and looked through yet");
        Condition sealed = status.conditions()
                .condition(TenantStatus.SEALED, outcome.isReady(), outcome.reason(), outcome.message());
        status.add(sealed);
        if (!behind.isEmpty()
                && behind.stream().allMatch(namespace -> wiring.provisioning().isCatchingUp(tenant, namespace))) {
            status.markIncomplete();
        } else if (outcome.isFailure()
                && Condition.find(status.conditions().previous(), TenantStatus.SEALED)
                        .filter(earlier -> earlier.message().equals(sealed.message()))
                        .isEmpty()) {
            status.announce(sealed, true);
        }
    }

    /** Tenants' policies are read when they change, one at a time, and not kept. */
    private Outcome look(String name) {
        Optional<Namespace> namespace =
                namespaces.get(name).filter(found -> sealOn(found).isPresent());
        if (namespace.isEmpty()) {
            looked.remove(name);
            return Outcome.DONE;
        }
        watches.of(POLICIES).orThrow();
        var widening = new ArrayList<String>();
        wiring.platform()
                .raw()
                .list(Query.all(POLICIES).in(name).labelled(Keys.MANAGED_BY + "!=" + Owned.BY_OPERATOR), object -> {
                    JsonNode policy = NAME_AND_SPEC.read(object, JsonNode.class);
                    if (seal.isWidenedBy(policy, namespace.get().getMetadata().getAnnotations())) {
                        widening.add(name + "/" + policy.at("/metadata/name").asText());
                    }
                });
        looked.put(name, new Looked(sealOn(namespace.get()).orElseThrow(), widening));
        namespace.flatMap(Keys::tenantOf).ifPresent(wiring.provisioning()::reportOn);
        return Outcome.DONE;
    }

    private static Optional<String> sealOn(Namespace namespace) {
        return Optional.ofNullable(namespace.getMetadata().getAnnotations().get(Seal.KEY));
    }
}
