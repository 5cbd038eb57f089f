package dev.tenantry.gateway;

import static dev.tenantry.testing.Cluster.ADMIN;
import static dev.tenantry.testing.Eventually.eventually;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.tenantry.api.Json;
import dev.tenantry.testing.Answer;
import dev.tenantry.testing.CustomKinds;
import dev.tenantry.testing.Grants;
import dev.tenantry.testing.Ref;
import dev.tenantry.testing.Team;
import dev.tenantry.testing.Yaml;
import java.net.URLEncoder;
import java.util.ArrayList;
import java.util.Base64;
import java.util.HashSet;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

class MergedListsIT {
    private static final String MAPS = "/api/v1/configmaps?labelSelector=size";

    private static Account owner;
    private static Team team;
    private static Team other;
    private static Entrance shared;
    private static Entrance local;
    private static List<String> all;

    @BeforeAll
    static void fill() {
        owner = Account.next();
        team = owner.owns(
                "namespaces: [{name: $t-a, labels: {rank: '1'}}, {name: $t-b}, {name: $t-c, labels: {rank: '3', tier: gold}}, {name: $t-d}]");
        other = Team.ready("{}");
        ADMIN.create(other.object("ConfigMap", "theirs"), "metadata: {labels: {size: big}}")
                .allowed();
        all = Stream.of("a/m1", "a/m2", "a/m3", "c/m1", "d/m1", "d/m2")
                .map(key -> team.name() + "-" + key)
                .toList();
        all.forEach(key -> ADMIN.create(
                        Ref.in(key.split("/", 2)[0], "ConfigMap", key.split("/", 2)[1]),
                        "{metadata: {labels: {size: %s}}, data: {text: '\"items\":[{]\\'}}"
                                .formatted(key.endsWith("1") ? "big" : "small"))
                .allowed());
        shared = Way.SHARED.open(owner);
        local = Way.LOCAL.open(owner);
        eventually(() -> assertThat(shared.keys(MAPS)).isEqualTo(all));
    }

    @AfterAll
    static void stop() {
        local.close();
    }

    @Test
    void aListIsWhatAnAdminWouldGetOfTheCallersNamespacesAtItsVersion() {
        owner.direct().get(Ref.all(null, "ConfigMap")).refused("cannot list");
        for (Entrance gateway : List.of(local, shared)) {
            JsonNode list = gateway.get(MAPS).allowed();
            JsonNode whole = Yaml.parse(ADMIN.raw(MAPS + "&resourceVersionMatch=Exact&resourceVersion="
                    + list.at("/metadata/resourceVersion").asText()));
            assertThat(list.path("kind").asText()).isEqualTo("ConfigMapList");
            assertThat(Entrance.keysIn(whole)).contains(other.main() + "/theirs");
            assertThat(list.path("items"))
                    .hasSize(all.size())
                    .containsExactlyElementsOf(whole.path("items")
                            .valueStream()
                            .filter(item -> Entrance.keyOf(item).startsWith(team.name() + "-"))
                            .toList());
        }
    }

    @Test
    void selectorsApplyAndBadOnesAreRefused() {
        assertThat(shared.keys(MAPS + "=small"))
                .isEqualTo(all.stream().filter(key -> !key.endsWith("1")).toList());
        assertThat(shared.keys(MAPS + team.fill("&fieldSelector=metadata.namespace!=$t-a,metadata.name=m1")))
                .containsExactly(team.fill("$t-c/m1"), team.fill("$t-d/m1"));
        assertThat(shared.keys(MAPS + "&fieldSelector=metadata.namespace=" + other.main()))
                .isEmpty();
        shared.get(MAPS + " in (").refused("unable to parse");
        shared.get(MAPS + "&limit=few").refused("limit");
    }

    @Test
    void pagesOfAnySizeMakeUpTheListAsItWasAtTheFirst() {
        for (int limit = 1; limit <= all.size() + 1; limit++) {
            var keys = new ArrayList<String>();
            var versions = new HashSet<String>();
            Ref late = team.in("d", "ConfigMap", "late");
            String next = "";
            for (int page = 0; page == 0 || !next.isEmpty(); page++) {
                // Either gateway takes the other's tokens, as two replicas must.
                JsonNode list = (page % 2 == 0 ? local : shared)
                        .get(MAPS + "&limit=" + limit + "&continue=" + next)
                        .allowed();
                assertThat(list.path("items")).isNotEmpty().hasSizeLessThanOrEqualTo(limit);
                keys.addAll(Entrance.keysIn(list));
                versions.add(list.at("/metadata/resourceVersion").asText());
                next = list.at("/metadata/continue").asText();
                ADMIN.apply(late, "metadata: {labels: {size: late}}").allowed();
            }
            ADMIN.delete(late).allowed();
            assertThat(keys).as("with a limit of %d", limit).isEqualTo(all);
            assertThat(versions).hasSize(1);
        }
    }

    @Test
    void aForgedTokenIsRefusedAndAnotherCallersGivesNothingOfTheirs() {
        String token =
                shared.get(MAPS + "&limit=2").allowed().at("/metadata/continue").asText();
        String moved =
                new String(Base64.getUrlDecoder().decode(token), UTF_8).replace(team.name() + "-a", other.main());
        for (String forged : List.of(
                "nonsense",
                token.substring(4),
                Base64.getUrlEncoder().withoutPadding().encodeToString(moved.getBytes(UTF_8)))) {
            Answer answer = shared.get(MAPS + "&limit=2&continue=" + forged);
            answer.refused("not one that the gateway gave out");
            assertThat(answer.code()).isEqualTo(400);
        }
        shared.get(MAPS + "=big&limit=2&continue=" + token).refused("not one that the gateway gave out");
        shared.withToken(Account.next().token())
                .get(MAPS + "&limit=2&continue=" + token)
                .refused("cannot list");
        assertThat(shared.keys(MAPS + "&continue=" + token)).isEqualTo(all.subList(2, all.size()));
    }

    @Test
    void tablesMetadataAndProtobufClientsGetTheSameObjects() {
        JsonNode table = shared.get(MAPS, Entrance.TABLE).allowed();
        assertThat(table.path("columnDefinitions").findValuesAsText("name")).containsExactly("Name", "Data", "Age");
        assertThat(Entrance.keysIn(table)).isEqualTo(all);
        JsonNode metadata = shared.get(
                        MAPS,
                        "application/vnd.kubernetes.protobuf;as=PartialObjectMetadataList;g=meta.k8s.io;v=v1,application/json")
                .allowed();
        assertThat(metadata.path("kind").asText()).isEqualTo("PartialObjectMetadataList");
        assertThat(metadata.findValues("data")).isEmpty();
        assertThat(Entrance.keysIn(metadata)).isEqualTo(all);
        assertThat(Entrance.keysIn(shared.get(MAPS, "application/vnd.kubernetes.protobuf, */*")
                        .allowed()))
                .isEqualTo(all);
        assertThat(Entrance.keysIn(shared.send(shared.request(MAPS)
                                .header("User-Agent", "curl/8")
                                .header("Accept-Encoding", "gzip"))
                        .allowed()))
                .isEqualTo(all);
        assertThat(local.kubectl("", "get configmaps -A -l size --chunk-size=4 --no-headers")
                        .outOrThrow("list")
                        .lines()
                        .map(line -> line.replaceFirst(" +", "/").split(" ", 2)[0]))
                .isEqualTo(all);
    }

    @Test
    void aCustomKindIsMergedToo() {
        CustomKinds.install(ADMIN, "merged.example.com", "Gadget", "gadgets");
        Stream.of(team.in("b", "Gadget", "g"), team.in("d", "Gadget", "g"), other.object("Gadget", "g"))
                .forEach(gadget -> ADMIN.create(gadget, "{rows: [1]}").allowed());
        eventually(() -> assertThat(shared.keys("/apis/merged.example.com/v1/gadgets"))
                .containsExactly(team.fill("$t-b/g"), team.fill("$t-d/g")));
        assertThat(local.kubectl("", "get gadgets.merged.example.com -A --chunk-size=1 -o name")
                        .outOrThrow("list")
                        .lines())
                .hasSize(2);
    }

    @Test
    void namespacesAreSelectedAsTheApiServerSelectsThem() {
        for (String query : List.of(
                "",
                "labelSelector=rank",
                "labelSelector=!rank",
                "labelSelector=rank!=1",
                "labelSelector=rank in (1, 3),tier notin (gold)",
                "labelSelector=rank>1",
                "labelSelector=rank<3",
                "labelSelector= tier == gold ",
                "labelSelector=tier=",
                "fieldSelector=status.phase=Active,metadata.name!=$t-b",
                "fieldSelector=metadata.name=" + other.main(),
                "fieldSelector=status.phase==Terminating")) {
            String path = "/api/v1/namespaces?"
                    + (query.isEmpty()
                            ? ""
                            : query.split("=", 2)[0] + "="
                                    + URLEncoder.encode(team.fill(query.split("=", 2)[1]), UTF_8));
            List<String> expected = Entrance.keysIn(Json.read(ADMIN.raw(path), JsonNode.class)).stream()
                    .filter(name -> name.startsWith(team.name() + "-"))
                    .toList();
            assertThat(shared.keys(path)).as(query).isEqualTo(expected);
            assertThat(Entrance.keysIn(local.get(path, Entrance.TABLE).allowed()))
                    .as(query)
                    .isEqualTo(expected);
        }
        shared.get("/api/v1/namespaces?labelSelector=rank in 1").refused("unable to parse");
        shared.get("/api/v1/namespaces?fieldSelector=spec.x=1").refused("field label not supported");
        assertThat(local.kubectl("", "get namespaces --chunk-size=3 -o name")
                        .outOrThrow("list")
                        .lines())
                .hasSize(4);
    }

    @Test
    void whatIsRefusedEverywhereStaysRefused() {
        shared.get("/api/v1/nodes").refused("cannot list resource \"nodes\"");
        shared.get("/api/v1/podtemplates").refused("cannot list resource \"podtemplates\"", "at the cluster scope");
        Entrance stranger = shared.withToken(Account.next().token());
        stranger.get("/api/v1/namespaces").refused("cannot list resource \"namespaces\"");
        stranger.get(MAPS).refused("cannot list resource \"configmaps\"");
    }

    @Test
    void whoMayListEverywhereIsPassedThrough() {
        var reader = Account.next();
        Grants.clusterWide(reader.direct(), "{apiGroups: [''], resources: [configmaps], verbs: [list]}");
        Entrance gateway = shared.withToken(reader.token());
        assertThat(gateway.keys(MAPS)).containsAll(all).contains(other.main() + "/theirs");
        assertThat(gateway.get("/api/v1/configmaps?limit=1")
                        .allowed()
                        .at("/metadata/remainingItemCount")
                        .asInt())
                .isPositive();
    }

    @Test
    void itAnswersWhetherOneMayListAcrossNamespacesAsItWouldList() {
        for (String question : List.of("list pods -A", "watch namespaces")) {
            assertThat(local.kubectl("", "auth can-i " + question).out().strip())
                    .as(question)
                    .isEqualTo("yes");
        }
        for (String question :
                List.of("list nodes", "list podtemplates -A", "delete pods -A", "list pods -n " + other.main())) {
            assertThat(local.kubectl("", "auth can-i " + question).out())
                    .as(question)
                    .startsWith("no");
        }
    }

    @Test
    void aTokenThatIsNotGoodGetsAStatus() {
        for (Entrance wrong :
                List.of(shared.withToken("expired"), local.withToken(owner.token()), shared.withToken(""))) {
            Answer answer = wrong.get(MAPS);
            assertThat(answer.code()).isEqualTo(401);
            assertThat(answer.body().path("reason").asText()).isEqualTo("Unauthorized");
        }
        shared.send(shared.request(MAPS)
                        .header("Impersonate-User", other.owner().name()))
                .refused("cannot impersonate");
        assertThat(SharedReplica.common().metrics()).contains("tenantry_gateway_requests_total{code=\"401\"}");
    }

    /** The API server closes a connection on which a token was bad. */
    @Test
    void oneCallersBadTokenFailsNoListOfAnother() {
        Entrance wrong = shared.withToken("expired");
        var refused = CompletableFuture.runAsync(() -> IntStream.range(0, 100)
                .forEach(i -> assertThat(wrong.send("POST", "/api/v1/namespaces", Entrance.JSON, "{}")
                                .code())
                        .isEqualTo(401)));
        while (!refused.isDone()) {
            shared.get(MAPS).allowed();
        }
        refused.join();
    }

    @Test
    void anOversizedBodyGetsAStatus() {
        String huge = "{\"metadata\": {\"name\": \"" + "x".repeat(4 << 20) + "\"}}";
        for (String path : List.of("/api/v1/namespaces", team.fill("/api/v1/namespaces/$t-a/configmaps"))) {
            // Several times, as the API server's answer races with its hanging up.
            IntStream.range(0, 5)
                    .forEach(again -> assertThat(shared.send("POST", path, Entrance.JSON, huge)
                                    .body()
                                    .path("reason")
                                    .asText())
                            .as(path)
                            .isEqualTo("RequestEntityTooLarge"));
        }
    }
}
