package dev.tenantry.gateway.list;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.tenantry.api.Json;
import io.vertx.core.buffer.Buffer;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ListScannerTest {
    private static final List<String> PIECES =
            List.of("\"", "\\", "{", "}", "[", "]", ",", "é", "\"items\":[", "\n", "😀");

    @Test
    void itFindsWhatAParserFindsHoweverTheListIsCutUp() {
        var random = new Random(17);
        for (int trial = 0; trial < 2000; trial++) {
            ObjectNode list = Json.MAPPER.createObjectNode().put("kind", text(random));
            list.putArray("columnDefinitions").add(object(random, 2));
            ArrayNode items = list.putArray(random.nextBoolean() ? "items" : "rows");
            random.ints(random.nextInt(4)).forEach(any -> items.add(object(random, 3)));
            list.set("metadata", object(random, 2));

            var found = Json.MAPPER.createArrayNode();
            var scanner = new ListScanner(item -> found.add(Json.read(item.toString(), JsonNode.class)));
            byte[] bytes = list.toString().getBytes(UTF_8);
            for (int from = 0, to = 0; from < bytes.length; from = to) {
                to = Math.min(bytes.length, from + 1 + random.nextInt(40));
                if (from > 0) {
                    assertThatThrownBy(scanner::envelope).hasMessage("a list broke off");
                }
                scanner.feed(Buffer.buffer(Arrays.copyOfRange(bytes, from, to)));
            }
            assertThat(found).isEqualTo(items);
            items.removeAll();
            assertThat(scanner.envelope()).isEqualTo(list);
        }
    }

    @Test
    void anItemWithoutEndIsRefusedAtTheLimit() {
        var scanner = new ListScanner(item -> {});
        scanner.feed(Buffer.buffer("{\"items\":[{\"a\":\""));
        Buffer megabyte = Buffer.buffer("x".repeat(1 << 20));
        IntStream.range(0, 15).forEach(i -> scanner.feed(megabyte));
        assertThatThrownBy(() -> scanner.feed(megabyte)).hasMessage("HTTP 413");
    }

    private static ObjectNode object(Random random, int depth) {
        ObjectNode object = Json.MAPPER.createObjectNode().put(text(random), text(random));
        if (depth > 0 && random.nextBoolean()) {
            object.putArray("items").add(object(random, depth - 1)).addArray();
        }
        return object;
    }

    private static String text(Random random) {
        return random.ints(random.nextInt(5), 0, PIECES.size())
                .mapToObj(PIECES::get)
                .collect(joining());
    }
}
