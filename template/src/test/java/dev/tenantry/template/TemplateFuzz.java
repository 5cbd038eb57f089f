package dev.tenantry.template;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tenantry.template.function.Functions;
import java.util.List;
import java.util.Map;

/** A template either renders or is refused with a {@link TemplateException}, whatever it holds. See {@code fuzz/run}. */
public final class TemplateFuzz {
    private static final Map<String, Object> DATA =
            Map.of("s", "text", "n", 3L, "l", List.of(1L, "a", List.of()), "m", Map.of("k", Map.of("x", 1.5)));
    private static final List<String> FUNCTIONS =
            Functions.STANDARD.names().stream().sorted().toList();

    private TemplateFuzz() {}

    /** A first byte above 127 picks a function to call with the rest, as chance would take long to spell one. */
    public static void fuzzerTestOneInput(byte[] input) {
        String text = new String(input, UTF_8);
        if (input.length > 2 && input[0] < 0) {
            text = "{{ " + FUNCTIONS.get(((input[0] & 1) * 256 + (input[1] & 0xff)) % FUNCTIONS.size()) + " "
                    + new String(input, 2, input.length - 2, UTF_8) + " }}";
        }
        try {
            YamlDocuments.parse(Template.parse(text).render(DATA, MissingKey.INVALID));
        } catch (TemplateException refused) {
            assertThat(refused.getMessage()).isNotBlank();
        }
    }
}
