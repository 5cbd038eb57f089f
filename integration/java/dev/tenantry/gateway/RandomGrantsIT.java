package dev.tenantry.gateway;

import static dev.tenantry.testing.Cluster.ADMIN;
import static dev.tenantry.testing.Eventually.eventually;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.tenantry.testing.Answer;
import dev.tenantry.testing.Ref;
import dev.tenantry.testing.Team;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Through either gateway, everyone gets exactly what they could get one namespace at a time. */
class RandomGrantsIT {
    private static final List<String> RESOURCES = List.of("configmaps", "secrets", "namespaces");
    private static final List<String> ROLES = List.of("view", "edit", "only-secrets");
    private static final List<String> ENVIRONMENTS = List.of("", "dev", "prod");

    @Test
    void overRandomGrants() {
        long seed = Long.getLong("seed", 17);
        var random = new Random(seed);
        ADMIN.apply(
                        Ref.cluster("ClusterRole", "only-secrets"),
                        "rules: [{apiGroups: [''], resources: [secrets], verbs: [list]}]")
                .allowed();
        List<Account> people = Stream.generate(Account::next).limit(6).toList();
        List<Team> teams = List.of(Team.next(), Team.next());
        List<String> namespaces = teams.stream()
                .flatMap(team -> Stream.of("$t-a", "$t-b", "$t-c").map(team::fill))
                .toList();
        List<Entrance> local = people.stream().map(Way.LOCAL::open).toList();
        var guests = new ArrayList<Ref>();
        var sizes = new HashSet<Integer>();
        try {
            for (int round = 0; round < Integer.getInteger("trials", 3); round++) {
                teams.forEach(team -> team.update(randomSpec(random, people)));
                namespaces.forEach(namespace -> Stream.of("ConfigMap", "Secret")
                        .forEach(kind -> ADMIN.apply(Ref.in(namespace, kind, "one"), "{}")
                                .allowed()));
                guests.forEach(binding -> ADMIN.delete(binding).allowed());
                guests.clear();
                people.stream()
                        .filter(person -> random.nextBoolean())
                        .forEach(guest -> guests.add(guest.bind(pick(random, namespaces), pick(random, ROLES))));
                for (int i = 0; i < people.size(); i++) {
                    Entrance direct = Entrance.toApiServer(people.get(i).token());
                    List<Entrance> gateways = List.of(local.get(i), Way.SHARED.open(people.get(i)));
                    for (String resource : RESOURCES) {
                        String what = "seed %d, round %d, person %d, %s".formatted(seed, round, i, resource);
                        eventually(() -> sizes.add(compare(what, direct, gateways, namespaces, resource)));
                    }
                }
            }
        } finally {
            local.forEach(Entrance::close);
        }
        assertThat(sizes)
                .as("in how many namespaces someone had access")
                .contains(0, 1)
                .hasSizeGreaterThan(3);
    }

    private static int compare(
            String what, Entrance direct, List<Entrance> gateways, List<String> namespaces, String resource) {
        boolean named = resource.equals("namespaces");
        List<JsonNode> allowed = namespaces.stream()
                .map(namespace -> direct.get("/api/v1/namespaces/" + namespace + (named ? "" : "/" + resource)))
                .filter(Answer::ok)
                .map(Answer::body)
                .toList();
        List<String> expected = allowed.stream()
                .flatMap(body -> named ? Stream.of(Entrance.keyOf(body)) : Entrance.keysIn(body).stream())
                .toList();
        for (Entrance gateway : gateways) {
            Answer answer = gateway.get("/api/v1/" + resource);
            if (allowed.isEmpty()) {
                answer.refused("cannot list resource \"" + resource + "\"");
            } else {
                assertThat(Entrance.keysIn(answer.allowed())).as(what).containsExactlyInAnyOrderElementsOf(expected);
            }
        }
        return allowed.size();
    }

    private static String randomSpec(Random random, List<Account> people) {
        String members = people.stream()
                .filter(person -> random.nextInt(3) == 0)
                .map(person -> "{%s, clusterRoles: [%s], environments: [%s]}"
                        .formatted(person.subject(), pick(random, ROLES), pick(random, ENVIRONMENTS)))
                .collect(joining(", "));
        return "{environments: [{name: dev}, {name: prod}], defaultEnvironment: dev, namespaces: [{name: $t-a}, {name: $t-b}, {name: $t-c, environment: prod}], members: [%s]}"
                .formatted(members);
    }

    private static String pick(Random random, List<String> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
