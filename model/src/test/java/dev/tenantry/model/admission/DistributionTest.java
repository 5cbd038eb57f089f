package dev.tenantry.model.admission;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tenantry.common.Installation;
import dev.tenantry.common.Preset;
import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class DistributionTest {
    @ParameterizedTest
    @EnumSource
    void everyPresetLetsTheApiServerReachPodsAndOnlyTheGenericOneTrustsNobody(Distribution platform) {
        Preset preset = platform.preset();

        assertThat(preset.peers())
                .isNotEmpty()
                .allMatch(peer -> !peer.getNamespaceSelector().getMatchLabels().isEmpty());
        assertThat(preset.users().isEmpty()).isEqualTo(platform == Distribution.generic);
    }

    @Test
    void aTrustedUserOrGroupAloneIsEnoughToBeAskedFor() {
        Function<Preset, String> question =
                preset -> Cel.of(Installation.usual("system", preset)).expand("$isComponent");

        assertThat(question.apply(Preset.NONE)).isEqualTo("false");
        assertThat(question.apply(Preset.NONE.trusting(List.of("u"), List.of())))
                .contains("username in [\"u\"]");
        assertThat(question.apply(Preset.NONE.trusting(List.of(), List.of("g"))))
                .contains("g in [\"g\"]");
    }
}
