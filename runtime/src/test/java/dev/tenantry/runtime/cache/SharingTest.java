package dev.tenantry.runtime.cache;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tenantry.api.Json;
import io.fabric8.kubernetes.api.model.ResourceQuota;
import org.junit.jupiter.api.Test;

class SharingTest {
    @Test
    void onlyEqualPartsAreSharedAndEachObjectStaysWhatItWas() {
        ResourceQuota one = shared("solar", "5");
        ResourceQuota sameSpec = shared("wind", "5");
        ResourceQuota sameLabels = shared("solar", "6");

        assertThat(sameSpec.getSpec()).isSameAs(one.getSpec());
        assertThat(sameLabels.getMetadata().getLabels())
                .isSameAs(one.getMetadata().getLabels());
        assertThat(sameSpec).isEqualTo(quota("wind", "5"));
        assertThat(sameLabels).isEqualTo(quota("solar", "6"));
    }

    @Test
    void sharedLabelsCannotBeChangedButACopysCan() {
        ResourceQuota quota = shared("solar", "5");

        assertThatThrownBy(() -> quota.getMetadata().getLabels().clear())
                .isInstanceOf(UnsupportedOperationException.class);
        quota.edit().build().getMetadata().getLabels().clear();
        assertThat(quota.getMetadata().getLabels()).containsEntry("team", "solar");
    }

    private static ResourceQuota shared(String team, String pods) {
        ResourceQuota quota = quota(team, pods);
        Sharing.shareParts(quota);
        return quota;
    }

    private static ResourceQuota quota(String team, String pods) {
        return Json.read("""
                {"metadata": {"name": "q", "labels": {"team": "%s"}}, "spec": {"hard": {"pods": "%s"}}}""".formatted(team, pods), ResourceQuota.class);
    }
}
