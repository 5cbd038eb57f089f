package dev.tenantry.gateway;

import static dev.tenantry.testing.Cluster.ADMIN;
import static dev.tenantry.testing.Eventually.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.tenantry.common.ObjectKey;
import dev.tenantry.testing.Ref;
import dev.tenantry.testing.Team;
import io.fabric8.kubernetes.api.model.ConfigMap;
import io.fabric8.kubernetes.api.model.Namespace;
import io.fabric8.kubernetes.client.informers.SharedIndexInformer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Random;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class MergedWatchesIT {
    private static final String MAPS = "/api/v1/configmaps?labelSelector=watched";
    private static final String WATCHED = "metadata: {labels: {watched: 'yes'}}";
    private static final String TWO = "selfService: {}, namespaces: [{name: $t-a}, {name: $t-b}]";

    @ParameterizedTest
    @EnumSource
    void aWatchGainsANewNamespaceAndLosesARevokedOne(Way way) {
        var member = Account.next();
        String spec =
                "{environments: [{name: dev}, {name: prod}], defaultEnvironment: dev, members: [{" + member.subject()
                        + ", environments: [%s]}]," + " namespaces: [{name: $t-a}, {name: $t-b, environment: prod}]}";
        Team team = Team.ready(spec.formatted("dev"));
        Team host = Team.ready("{}");
        Stream.of(team.in("a", "ConfigMap", "old"), team.in("b", "ConfigMap", "old"), host.object("ConfigMap", "old"))
                .forEach(map -> ADMIN.create(map, WATCHED).allowed());
        try (Entrance gateway = way.open(member)) {
            Heard maps = gateway.watch(MAPS + "&resourceVersion=" + versionOf(gateway, MAPS));
            Heard table = gateway.watch(MAPS, Entrance.TABLE);
            Heard namespaces = gateway.watch("/api/v1/namespaces");

            team.update(spec.formatted("prod"));
            member.bind(host.main(), "view");
            String[] moved = {team.fill("DELETED $t-a/old"), team.fill("ADDED $t-b/old"), host.fill("ADDED $t-main/old")
            };
            maps.await(moved);
            table.await(moved);
            namespaces.await(team.fill("DELETED $t-a"), team.fill("ADDED $t-b"), host.fill("ADDED $t-main"));

            ADMIN.create(team.in("a", "ConfigMap", "hidden"), WATCHED).allowed();
            ADMIN.create(team.in("b", "ConfigMap", "new"), WATCHED).allowed();
            ADMIN.label(team.namespace("b"), "seen", "yes").allowed();
            maps.await(team.fill("ADDED $t-b/new"));
            namespaces.await(team.fill("MODIFIED $t-b"));
            assertThat(maps.changes()).hasSize(4);
            assertThat(maps.events())
                    .allSatisfy(event ->
                            assertThat(event.at("/object/kind").asText()).isEqualTo("ConfigMap"));
            assertThat(table.events().get(0).at("/object/columnDefinitions")).isNotEmpty();
        }
    }

    @Test
    void aWatchResumesFromAnyEventWithNoneLostOrRepeated() {
        var owner = Account.next();
        Team team = owner.owns(TWO);
        try (Entrance gateway = Way.SHARED.open(owner)) {
            Heard first = gateway.watch(MAPS + "&resourceVersion=" + versionOf(gateway, MAPS));
            IntStream.range(0, 12)
                    .parallel()
                    .forEach(i -> ADMIN.create(team.in(i % 2 == 0 ? "a" : "b", "ConfigMap", "m" + i), WATCHED)
                            .allowed());
            eventually(() -> assertThat(first.changes()).hasSize(12));
            first.close();
            ADMIN.delete(team.in("a", "ConfigMap", "m0")).allowed();
            for (int seen : List.of(12, 7, 1)) {
                var missed = new ArrayList<>(first.changes().subList(seen, 12));
                missed.add(team.fill("DELETED $t-a/m0"));
                try (Heard again = gateway.watch(MAPS + "&resourceVersion="
                        + first.events()
                                .get(seen - 1)
                                .at("/object/metadata/resourceVersion")
                                .asText())) {
                    eventually(() -> assertThat(again.changes()).containsExactlyInAnyOrderElementsOf(missed));
                }
            }
        }
    }

    @Test
    void whatHappenedToAccessWhileAClientWasAwayIsToldOrEndsInARelist() {
        var guest = Account.next();
        Team team = Team.ready("{" + TWO + "}");
        Stream.of("a", "b")
                .forEach(suffix -> ADMIN.create(team.in(suffix, "ConfigMap", "old"), WATCHED)
                        .allowed());
        Ref first = guest.bind(team.fill("$t-a"), "view");
        try (Entrance gateway = Way.SHARED.open(guest)) {
            eventually(() -> assertThat(gateway.keys(MAPS)).hasSize(1));
            String version = versionOf(gateway, MAPS);
            String ofNamespaces = versionOf(gateway, "/api/v1/namespaces");
            guest.bind(team.fill("$t-b"), "view");
            gateway.watch(MAPS + "&resourceVersion=" + version).await(team.fill("ADDED $t-b/old"));

            ADMIN.delete(first).allowed();
            eventually(() -> assertThat(gateway.keys(MAPS)).containsExactly(team.fill("$t-b/old")));
            gateway.watch(MAPS + "&resourceVersion=" + version).await("ERROR 410");
            gateway.watch("/api/v1/namespaces?resourceVersion=" + ofNamespaces)
                    .await(team.fill("DELETED $t-a"), team.fill("ADDED $t-b"));
            Heard unknown = gateway.watch(MAPS + "&resourceVersion="
                    + ADMIN.create(team.in("b", "ConfigMap", "other"))
                            .allowed()
                            .at("/metadata/resourceVersion")
                            .asText());
            unknown.await("ERROR 410");
            eventually(() -> assertThat(unknown.hasEnded()).isTrue());
        }
    }

    @Test
    void aNamespaceThatWasWithdrawnAndCameBackWhileAClientWasAwayIsNotMissed() {
        var guest = Account.next();
        Team team = Team.ready("{" + TWO + "}");
        ADMIN.create(team.in("b", "ConfigMap", "old"), WATCHED).allowed();
        guest.bind(team.fill("$t-a"), "view");
        Ref binding = guest.bind(team.fill("$t-b"), "view");
        try (Entrance gateway = Way.SHARED.open(guest)) {
            eventually(() -> assertThat(gateway.keys(MAPS)).hasSize(1));
            String maps = MAPS + "&resourceVersion=" + versionOf(gateway, MAPS);
            String namespaces = "/api/v1/namespaces?resourceVersion=" + versionOf(gateway, "/api/v1/namespaces");
            try (Heard ofMaps = gateway.watch(maps);
                    Heard ofNamespaces = gateway.watch(namespaces)) {
                ADMIN.delete(binding).allowed();
                ofMaps.await(team.fill("DELETED $t-b/old"));
                ofNamespaces.await(team.fill("DELETED $t-b"));
            }
            guest.bind(team.fill("$t-b"), "view");
            eventually(() -> assertThat(gateway.keys(MAPS)).hasSize(1));
            gateway.watch(maps).await("ERROR 410");
            gateway.watch(namespaces).await(team.fill("MODIFIED $t-b"));
        }
    }

    @Test
    void aStreamingListEndsWithABookmarkFromWhichItResumes() {
        var owner = Account.next();
        Team team = owner.owns(TWO);
        Stream.of("a", "b")
                .forEach(suffix -> ADMIN.create(team.in(suffix, "ConfigMap", "old"), WATCHED)
                        .allowed());
        String streaming = "&sendInitialEvents=true&resourceVersionMatch=NotOlderThan&allowWatchBookmarks=true";
        try (Entrance gateway = Way.SHARED.open(owner)) {
            for (String path : List.of("/api/v1/namespaces?", MAPS)) {
                Heard heard = gateway.watch(
                        path + streaming,
                        "application/vnd.kubernetes.protobuf;as=PartialObjectMetadata;g=meta.k8s.io;v=v1");
                eventually(() -> assertThat(heard.events())
                        .extracting(event -> event.path("type").asText())
                        .startsWith("ADDED", "ADDED", "BOOKMARK"));
                assertThat(heard.events())
                        .allSatisfy(event ->
                                assertThat(event.at("/object/kind").asText()).isEqualTo("PartialObjectMetadata"));
                JsonNode end = heard.events().get(2).at("/object/metadata");
                assertThat(end.path("annotations")
                                .path("k8s.io/initial-events-end")
                                .asText())
                        .isEqualTo("true");
                heard.close();
                Ref changed = path.equals(MAPS) ? team.in("b", "ConfigMap", "old") : team.namespace("b");
                ADMIN.label(changed, "changed", "yes").allowed();
                Heard again = gateway.watch(
                        path + "&resourceVersion=" + end.path("resourceVersion").asText());
                eventually(() -> assertThat(again.changes())
                        .containsExactly("MODIFIED " + ObjectKey.keyOf(changed.namespace(), changed.name())));
            }
        }
    }

    /** The API server sends a bookmark shortly before a watch's time is up. */
    @Test
    void bookmarksMoveAQuietWatchOnAndItEndsOnTime() {
        var owner = Account.next();
        Team team = owner.owns(TWO);
        try (Entrance gateway = Way.SHARED.open(owner)) {
            var bookmark = new AtomicReference<String>();
            eventually(() -> {
                String version = versionOf(gateway, MAPS);
                Heard quiet =
                        gateway.watch(MAPS + "&allowWatchBookmarks=true&timeoutSeconds=4&resourceVersion=" + version);
                ADMIN.create(team.in("a", "ConfigMap", "unwatched-" + version)).allowed();
                eventually(() -> assertThat(quiet.hasEnded()).isTrue());
                assertThat(quiet.changes()).isEmpty();
                assertThat(quiet.events()).isNotEmpty();
                bookmark.set(quiet.events()
                        .get(0)
                        .at("/object/metadata/resourceVersion")
                        .asText());
                assertThat(Long.parseLong(bookmark.get())).isGreaterThan(Long.parseLong(version));
            });
            ADMIN.create(team.in("b", "ConfigMap", "later"), WATCHED).allowed();
            gateway.watch(MAPS + "&resourceVersion=" + bookmark.get()).await(team.fill("ADDED $t-b/later"));
        }
    }

    @Test
    void anOwnerWithoutANamespaceSeesNothingAndThenTheFirst() {
        var owner = Account.next();
        Team team = owner.owns("selfService: {}, namespaces: []");
        try (Entrance gateway = Way.LOCAL.open(owner)) {
            eventually(() -> assertThat(gateway.keys("/api/v1/namespaces")).isEmpty());
            assertThat(gateway.kubectl("", "get pods -A").err()).startsWith("No resources found");
            Heard maps = gateway.watch("/api/v1/configmaps", Entrance.TABLE);
            owner.direct().create(team.namespace("first")).allowed();
            maps.await(team.fill("ADDED $t-first/kube-root-ca.crt"));
        }
    }

    /** This client watches over a WebSocket, as Headlamp does. */
    @Test
    void anInformerStaysRightThroughChurnAndARestart() {
        var guest = Account.next();
        Team team = Team.ready("namespaces: [{name: $t-0}, {name: $t-1}, {name: $t-2}, {name: $t-3}]");
        guest.bind(team.fill("$t-0"), "view");
        var random = new Random(Long.getLong("seed", 17));
        var bindings = new HashMap<String, Ref>();
        SharedReplica replica = SharedReplica.start(0);
        try (Entrance gateway = replica.entrance(guest.token())) {
            eventually(() -> gateway.get(MAPS).allowed());
            SharedIndexInformer<ConfigMap> maps = gateway.client()
                    .configMaps()
                    .inAnyNamespace()
                    .withLabel("watched")
                    .inform();
            SharedIndexInformer<Namespace> namespaces =
                    gateway.client().namespaces().inform();
            for (int round = 0; round < Integer.getInteger("trials", 3); round++) {
                if (round == 1) {
                    replica.close();
                }
                for (int step = 0; step < 12; step++) {
                    String namespace = team.name() + "-" + (1 + random.nextInt(3));
                    Ref map = Ref.in(namespace, "ConfigMap", "m" + random.nextInt(3));
                    switch (random.nextInt(4)) {
                        case 0 ->
                            bindings.compute(
                                    namespace,
                                    (same, bound) -> bound == null
                                            ? guest.bind(namespace, "view")
                                            : ADMIN.delete(bound).ok() ? null : bound);
                        case 1 -> ADMIN.delete(map);
                        default ->
                            ADMIN.apply(map, "{" + WATCHED + ", data: {at: '%d %d'}}".formatted(round, step))
                                    .allowed();
                    }
                }
                if (round == 1) {
                    replica = SharedReplica.start(replica.port());
                }
                List<String> reached = Stream.concat(Stream.of(team.fill("$t-0")), bindings.keySet().stream())
                        .toList();
                List<String> expected = reached.stream()
                        .flatMap(namespace -> ADMIN.read(Ref.all(namespace, "ConfigMap"))
                                .path("items")
                                .valueStream())
                        .filter(map -> map.at("/metadata/labels").has("watched"))
                        .map(map ->
                                Entrance.keyOf(map) + " " + map.at("/data/at").asText())
                        .toList();
                eventually(() -> {
                    assertThat(namespaces.getStore().listKeys()).containsExactlyInAnyOrderElementsOf(reached);
                    assertThat(maps.getStore().list().stream()
                                    .map(map -> ObjectKey.keyOf(map.getMetadata()) + " "
                                            + map.getData().get("at")))
                            .containsExactlyInAnyOrderElementsOf(expected);
                });
            }
        } finally {
            replica.close();
        }
    }

    private static String versionOf(Entrance gateway, String path) {
        var version = new AtomicReference<String>();
        eventually(() -> version.set(
                gateway.get(path).allowed().at("/metadata/resourceVersion").asText()));
        return version.get();
    }
}
