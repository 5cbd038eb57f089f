package dev.tenantry.operator.hostnames;

import static dev.tenantry.testing.Eventually.eventually;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tenantry.model.policy.Hostnames;
import dev.tenantry.testing.Answer;
import dev.tenantry.testing.Crowd;
import dev.tenantry.testing.Policy;
import dev.tenantry.testing.Team;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A tenant whose hostnames are unique. */
public record UniqueHostnames(Team team) {
    public static final String RULE = "hostname: {mode: allowList, patterns: ['.*'], unique: true}";

    public static UniqueHostnames ready() {
        return under(Team.ready("{}"));
    }

    static UniqueHostnames under(Team team) {
        Policy.of(team, RULE);
        var unique = new UniqueHostnames(team);
        // Only the webhook says this, so it shows that the API server knows of the rule.
        eventually(() -> team.owner()
                .dry()
                .create(
                        team.object("Ingress", "many"),
                        ingress(IntStream.rangeClosed(0, Hostnames.MOST)
                                .mapToObj(i -> "n" + i + ".test")
                                .toArray(String[]::new)))
                .refused("at most " + Hostnames.MOST));
        return unique;
    }

    public static String ingress(String... hosts) {
        return Stream.of(hosts).map(host -> "{host: '" + host + "'}").collect(joining(", ", "spec: {rules: [", "]}"));
    }

    public Answer create(String name, String host) {
        return team.owner().create(team.object("Ingress", name), ingress(host));
    }

    Answer ask(String host) {
        return team.owner().dry().create(team.object("Ingress", "asking"), ingress(host));
    }

    /** Four tenants at once, for one name or for a wildcard above it. */
    public static void race(int rounds) {
        List<UniqueHostnames> rivals =
                Stream.generate(UniqueHostnames::ready).limit(4).toList();
        for (int round = 0; round < rounds; round++) {
            String name = "r" + round;
            String domain = name + "." + rivals.get(0).team().name() + ".test";
            List<Answer> answers =
                    Crowd.run(rivals.size(), i -> rivals.get(i).create(name, (i == 0 ? "*." : "www.") + domain));
            assertThat(answers).filteredOn(Answer::ok).hasSize(1);
            answers.stream()
                    .filter(answer -> !answer.ok())
                    .forEach(answer -> answer.refused("in use outside this tenant"));
        }
    }
}
