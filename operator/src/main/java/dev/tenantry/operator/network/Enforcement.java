package dev.tenantry.operator.network;

import dev.tenantry.api.EnforcementReason;
import dev.tenantry.api.Keys;
import dev.tenantry.common.Failures;
import dev.tenantry.common.Installation;
import dev.tenantry.common.Outcome;
import dev.tenantry.common.ResourceType;
import dev.tenantry.model.network.Detector;
import dev.tenantry.model.network.Evidence;
import dev.tenantry.model.network.Plugin;
import dev.tenantry.model.network.Survey;
import dev.tenantry.runtime.Platform;
import dev.tenantry.runtime.cache.Cache;
import dev.tenantry.runtime.cache.MetadataWatch;
import dev.tenantry.runtime.cache.MetadataWatches;
import dev.tenantry.runtime.client.Query;
import dev.tenantry.runtime.client.RawClient;
import dev.tenantry.runtime.controller.Controller;
import io.fabric8.kubernetes.api.model.ConfigMap;
import io.fabric8.kubernetes.api.model.GenericKubernetesResource;
import io.fabric8.kubernetes.api.model.Namespace;
import io.fabric8.kubernetes.api.model.ObjectMeta;
import io.fabric8.kubernetes.api.model.apps.Deployment;
import io.fabric8.kubernetes.api.model.rbac.ClusterRole;
import io.micrometer.core.instrument.Gauge;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the one piece of evidence that all tenants share. Watches only say when to look. Each look reads afresh, so a
 * permission that is gone shows as a failure, where a cache would go on vouching.
 */
public final class Enforcement {
    private static final Duration SETTLE = Duration.ofMillis(300);
    private static final Duration RECHECK = Duration.ofMinutes(1);
    private static final ResourceType DAEMON_SETS = new ResourceType("apps/v1", "DaemonSet", "daemonsets", true);
    private static final ResourceType DEPLOYMENTS = new ResourceType("apps/v1", "Deployment", "deployments", true);
    private static final ResourceType CONFIG_MAPS = new ResourceType("v1", "ConfigMap", "configmaps", true);
    private static final ResourceType NODES = new ResourceType("v1", "Node", "nodes", false);

    private final Platform platform;
    private final String attestation;
    private final Cache<Namespace> namespaces;
    private final MetadataWatches<String> watches;
    private final Controller controller;
    private final Runnable onChange;
    /** The keys of the ConfigMaps that were looked for, and the namespaces in which DaemonSets were found. */
    private final Set<String> interests = ConcurrentHashMap.newKeySet();

    private volatile @Nullable Evidence current;
    private volatile Optional<String> missesNodes = Optional.empty();

    /** {@code attestation} is the admin's word for an enforcer that cannot be seen, or empty. */
    public Enforcement(Platform platform, String attestation, Runnable onChange) {
        this.platform = platform;
        this.attestation = attestation;
        this.onChange = onChange;
        namespaces = platform.caches().all(Namespace.class);
        watches = new MetadataWatches<>(platform.caches(), Enforcement::kept, this::listener);
        controller = platform.controllers()
                .forJob("network", this::detect)
                .wokenBy(platform.caches().all(ClusterRole.class), Installation::isAnchor);
        namespaces.onChange(Keys::tenantOf, namespace -> {
            if (interests.contains(Cache.keyOf(namespace))) {
                soon();
            }
        });
        for (EnforcementReason reason : EnforcementReason.values()) {
            Gauge.builder(
                            "tenantry.network.enforcement",
                            () -> current()
                                            .filter(evidence -> evidence.reason() == reason)
                                            .isPresent()
                                    ? 1
                                    : 0)
                    .description("1 for what the leader knows of the enforcement of NetworkPolicy")
                    .tag("reason", reason.name())
                    .register(platform.meters());
        }
    }

    /** Empty until the first look. */
    public Optional<Evidence> current() {
        return Optional.ofNullable(current);
    }

    /** See {@link Detector#missesNodes}. */
    Optional<String> missesNodes() {
        return missesNodes;
    }

    private Outcome detect() {
        Optional<String> missedBefore = missesNodes;
        Evidence found;
        Outcome outcome = Outcome.DONE;
        try {
            Survey survey = survey();
            found = Detector.judge(survey);
            missesNodes = Detector.missesNodes(survey);
        } catch (RuntimeException e) {
            outcome = Outcome.retrying("DetectionFailed", Failures.describe(e));
            found = new Evidence(
                    EnforcementReason.DetectionFailed,
                    "cannot look for a network plugin: " + outcome.message()
                            + "; check the API server and the operator's permissions");
        }
        if (found.reason() == EnforcementReason.Unknown && !attestation.isBlank()) {
            found = new Evidence(
                    EnforcementReason.Attested,
                    "nothing shows that NetworkPolicy is enforced, but a platform admin attests: " + attestation);
        }
        if (!found.equals(current) || !missesNodes.equals(missedBefore)) {
            current = found;
            onChange.run();
        }
        controller.wakeAllAfter(RECHECK);
        return outcome;
    }

    /** Tenants' DaemonSets are never fetched, however many and large they are. */
    private Survey survey() {
        platform.raw().tryToList(DAEMON_SETS);
        List<String> homes = watch(DAEMON_SETS).in(null).distinct().toList();
        watch(NODES);
        interests.addAll(homes);
        var nodes = new ArrayList<ObjectMeta>();
        platform.raw().list(Query.all(NODES).metadata(), node -> nodes.add(RawClient.metadataOf(node)));
        return new Survey(
                homes.stream()
                        .filter(this::isPlatforms)
                        .flatMap(home ->
                                platform.client().apps().daemonSets().inNamespace(home).list().getItems().stream())
                        .filter(daemonSet -> !daemonSet.isMarkedForDeletion())
                        .toList(),
                nodes,
                new Live());
    }

    /** Of a DaemonSet its namespace. A node changes with every heartbeat, so a digest of what matters is kept to compare. */
    private static Optional<String> kept(ResourceType type, ObjectMeta metadata) {
        return type.equals(NODES)
                ? Optional.of(Integer.toString(Objects.hash(metadata.getLabels(), metadata.getAnnotations())))
                : Optional.of(type).filter(DAEMON_SETS::equals).map(kind -> metadata.getNamespace());
    }

    private boolean isPlatforms(String name) {
        return namespaces
                .get(name)
                .filter(namespace -> Keys.tenantOf(namespace).isEmpty())
                .isPresent();
    }

    private MetadataWatch<String> watch(ResourceType type) {
        return watches.of(type).orThrow();
    }

    private MetadataWatch.Listener<String> listener(ResourceType type) {
        return new MetadataWatch.Listener<>() {
            @Override
            public void changed(
                    String key, Optional<Map<String, String>> labels, @Nullable String before, @Nullable String after) {
                String namespace = key.split("/", 2)[0];
                if (type.equals(DAEMON_SETS)) {
                    interests.add(namespace);
                }
                if (type.equals(NODES)
                        ? !Objects.equals(before, after)
                        : type.equals(CONFIG_MAPS)
                                ? interests.contains(key)
                                : (type.equals(DAEMON_SETS) || interests.contains(namespace))
                                        && namespaces
                                                .get(namespace)
                                                .flatMap(Keys::tenantOf)
                                                .isEmpty()) {
                    soon();
                }
            }

            @Override
            public void interrupted() {
                soon();
            }
        };
    }

    private void soon() {
        controller.wakeAllAfter(SETTLE);
    }

    private final class Live implements Survey.Surroundings {
        @Override
        public Optional<ConfigMap> configMap(String namespace, String name) {
            interests.add(namespace + "/" + name);
            watch(CONFIG_MAPS);
            return Optional.ofNullable(platform.client()
                    .configMaps()
                    .inNamespace(namespace)
                    .withName(name)
                    .get());
        }

        @Override
        public List<Deployment> deployments(String namespace) {
            watch(DEPLOYMENTS);
            return platform.client()
                    .apps()
                    .deployments()
                    .inNamespace(namespace)
                    .list()
                    .getItems();
        }

        @Override
        public List<GenericKubernetesResource> overrides(String namespace, Plugin.PerNode perNode) {
            return platform.discovery()
                    .byPlural(perNode.group(), perNode.resource())
                    .map(type -> {
                        watch(type);
                        return type.in(platform.client())
                                .inNamespace(namespace)
                                .list()
                                .getItems();
                    })
                    .orElse(List.of());
        }
    }
}
