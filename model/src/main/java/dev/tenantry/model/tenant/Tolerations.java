package dev.tenantry.model.tenant;

import static java.util.stream.Collectors.joining;

import dev.tenantry.api.Toleration;
import dev.tenantry.model.admission.Rules;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/** A tenant's tolerations as they are stored on a Namespace: {@code key operator value effect seconds}, one to a line. */
public final class Tolerations {
    public static final String ANNOTATION = Rules.PREFIX + "tolerations";

    private Tolerations() {}

    static String line(Toleration toleration) {
        return Stream.of(
                        toleration.key(),
                        toleration.operator(),
                        toleration.value(),
                        toleration.effect(),
                        toleration.tolerationSeconds())
                .map(part -> Objects.toString(part, ""))
                .collect(joining(" "));
    }

    public static List<Toleration> read(Map<String, String> annotations) {
        return Rules.lines(annotations, ANNOTATION).stream()
                .map(line -> line.split(" ", -1))
                .map(words -> new Toleration(
                        words[0],
                        Toleration.Operator.valueOf(words[1]),
                        words[2],
                        words[3].isEmpty() ? null : Toleration.Effect.valueOf(words[3]),
                        words[4].isEmpty() ? null : Integer.valueOf(words[4])))
                .toList();
    }
}
