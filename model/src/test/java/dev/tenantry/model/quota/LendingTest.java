package dev.tenantry.model.quota;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** How much moves, where {@link AllocatorTest} holds that it is safe. */
class LendingTest {
    @Test
    void aBorrowerGetsFourTimesItsNeedFromTheIdleBeforeTheBusy() {
        assertThat(lend(1, share("a", 2, 2, false), share("busy", 20, 0, true), share("idle", 18, 0, false)))
                .isEqualTo("{a=12, busy=20, idle=8}");
    }

    @Test
    void aBusyLenderKeepsHalfUnlessMoreIsNeeded() {
        assertThat(lend(4, share("a", 20, 20, false), share("busy", 20, 0, true)))
                .isEqualTo("{a=30, busy=10}");
        assertThat(lend(15, share("a", 20, 20, false), share("busy", 20, 0, true)))
                .isEqualTo("{a=35, busy=5}");
    }

    @Test
    void whatJustFitsMovesNothing() {
        assertThat(lend(2, share("a", 4, 2, false), share("b", 36, 0, false))).isEqualTo("{a=4, b=36}");
    }

    @Test
    void onlyWellUnderHalfOfAnEvenPartIsLopsided() {
        assertThat(allocator(share("a", 9, 0, false), share("b", 31, 0, false)).isLopsided())
                .isTrue();
        assertThat(allocator(share("a", 10, 0, false), share("b", 30, 0, false)).isLopsided())
                .isFalse();
    }

    private static String lend(int need, Share... shares) {
        return allocator(shares).lend(Map.of("a", BigDecimal.valueOf(need))).toString();
    }

    private static Allocator allocator(Share... shares) {
        return new Allocator(BigDecimal.valueOf(40), BigDecimal.ONE, List.of(shares));
    }

    private static Share share(String namespace, int hard, int used, boolean busy) {
        return new Share(
                namespace,
                BigDecimal.valueOf(hard),
                BigDecimal.valueOf(hard),
                BigDecimal.valueOf(used),
                BigDecimal.valueOf(40),
                busy);
    }
}
