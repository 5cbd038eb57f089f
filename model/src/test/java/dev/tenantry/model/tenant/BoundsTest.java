package dev.tenantry.model.tenant;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.tenantry.testing.Yaml;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class BoundsTest {
    @Test
    void aListMayBeFullAndAMergedOneFuller() {
        assertThat(faults("solar", environments(16))).isEmpty();
        assertThat(faults("solar", environments(17)))
                .containsExactly("spec.environments has 17 entries, and the most is 16");
        assertThat(Bounds.ofMerged(Yaml.parse(environments(17)))).isEmpty();
    }

    @Test
    void aTextOfTheGreatestLengthIsStillHeldToItsForm() {
        assertThat(faults("a".repeat(63), "{}")).isEmpty();
        assertThat(faults("A".repeat(63), "{}")).containsExactly("metadata.name is not a valid dns label");
        assertThat(faults("A".repeat(64), "{}")).containsExactly("metadata.name has 64 characters, and the most is 63");
    }

    private static String environments(int count) {
        return IntStream.range(0, count)
                .mapToObj(i -> "{name: e" + i + "}")
                .collect(joining(", ", "{environments: [", "]}"));
    }

    private static List<String> faults(String name, String spec) {
        return Bounds.faults(
                (ObjectNode) Yaml.parse("{kind: Tenant, metadata: {name: %s}, spec: %s}".formatted(name, spec)));
    }
}
