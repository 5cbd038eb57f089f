package dev.tenantry.console.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;

class TurnsTest {
    @Test
    void theAccountsOfOneNamespaceShareTheirTurnsAndOthersAreNotHeldUp() {
        var turns = new Turns(1);

        String other = turns.take("system:serviceaccount:solar:a", () -> {
            assertThatThrownBy(() -> turns.take("system:serviceaccount:solar:b", () -> "served"))
                    .hasMessageContaining("still working on 1");
            return turns.take("system:serviceaccount:wind:a", () -> "served");
        });

        assertThat(other).isEqualTo("served");
        assertThat(turns.take("system:serviceaccount:solar:b", () -> "served")).isEqualTo("served");
    }
}
