package dev.tenantry.gateway.http;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RationTest {
    /** The numbers are those of docs/gateway.md. */
    @ParameterizedTest
    @CsvSource({
        "open requests, 500, 5000",
        "lists across namespaces, 32, 128",
        "watched namespaces, 4000, 20000",
        "names of watched objects, 100000, 400000",
        "buffered bytes, 33554432, 100663296"
    })
    void oneCallerAndAllTogetherGetTheirLimitAndNoMore(String what, long each, long together) {
        Ration ration = new GatewayLimits()
                .all().stream()
                        .filter(any -> any.what().equals(what))
                        .findFirst()
                        .orElseThrow();
        Ration.Portion first = ration.portionOf("first");

        assertThat(first.tryTake(each)).isTrue();
        assertThat(ration.portionOf("first").tryTake(1)).isFalse();

        for (long held = each; held < together; held += each) {
            assertThat(ration.portionOf("other " + held).tryTake(each)).isTrue();
        }
        assertThat(ration.portionOf("last").tryTake(1)).isFalse();
        first.giveBack(1);
        assertThat(ration.portionOf("last").tryTake(1)).isTrue();
    }
}
