package dev.tenantry.api;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import org.junit.jupiter.api.Test;

class JsonTest {
    @Test
    void escapesWhatYamlWouldRefuseOrChangeAndNothingElse() {
        assertThat(Json.write(Map.of("\u0085", "~\u007f\u009f\u00a0\u2028\u2029\ufffd\ufffe\uffff\uD83D\uDE00\n")))
                .isEqualTo("{\"\\u0085\":\"~\\u007f\\u009f\u00a0\\u2028\\u2029\ufffd\\ufffe\\uffff\uD83D\uDE00\\n\"}");
    }
}
