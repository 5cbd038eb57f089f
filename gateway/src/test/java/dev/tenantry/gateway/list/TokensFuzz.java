package dev.tenantry.gateway.list;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tenantry.api.Json;
import dev.tenantry.gateway.http.ApiPath;
import dev.tenantry.gateway.http.StatusException;
import io.vertx.core.buffer.Buffer;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Map;

/** What a client or the API server can hand to the gateway's own parsers. See {@code fuzz/run}. */
public final class TokensFuzz {
    private TokensFuzz() {}

    public static void fuzzerTestOneInput(byte[] input) {
        String text = new String(input, UTF_8);
        for (String token :
                List.of(text, Base64.getUrlEncoder().withoutPadding().encodeToString(input))) {
            // The checksum is no secret, and the fuzzer does find the right one for a single list.
            assertThat(isTaken(token, "pods") && isTaken(token, "secrets"))
                    .as("taken for two lists")
                    .isEqualTo(token.isEmpty());
        }
        var given =
                new ContinueToken(input.length, "solar", Base64.getUrlEncoder().encodeToString(input), text.hashCode());
        assertThat(ContinueToken.parse(given.write(text), text)).isEqualTo(given);

        ApiPath.parse(text)
                .ifPresent(path -> assertThat(path.in(path.namespace())).doesNotContain("//", "/../", "?"));

        // A list with this text in its items is cut alike wherever its chunks end.
        String item = Json.write(Map.of("a", List.of(text, Map.of(text, text))));
        Buffer list = Buffer.buffer("{\"items\":[" + item + "," + item + "],\"kind\":\"List\"}");
        var items = new ArrayList<String>();
        var scanner = new ListScanner(cut -> items.add(cut.toString()));
        for (int from = 0, step = 1 + Math.floorMod(text.hashCode(), 13); from < list.length(); from += step) {
            scanner.feed(list.slice(from, Math.min(list.length(), from + step)));
        }
        assertThat(items).containsExactly(item, item);
    }

    private static boolean isTaken(String token, String question) {
        try {
            ContinueToken.parse(token, question);
            return true;
        } catch (StatusException refused) {
            assertThat(StatusException.replyTo(refused).code()).isEqualTo(400);
            return false;
        }
    }
}
