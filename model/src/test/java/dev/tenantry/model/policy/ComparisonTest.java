package dev.tenantry.model.policy;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ComparisonTest {
    @ParameterizedTest
    @CsvSource({
        "CIDR, 10.0.0.0/30, 10.0.0.0, true",
        "CIDR, 10.0.0.0/30, 10.0.0.3, true",
        "CIDR, 10.0.0.0/30, 10.0.0.4, false",
        "CIDR, 10.0.0.0/30, 10.0.0.01, false",
        "HOSTNAME, *.x.io, 1.2.3.4.5.6.7.8.9.10.11.12.x.io, true",
        "HOSTNAME, *.x.io, 1.2.3.4.5.6.7.8.9.10.11.12.13.x.io, false",
        "IMAGE, ghcr.io/solar, ghcr.io/solar/app:1, true",
        "IMAGE, ghcr.io/solar, ghcr.io/solaris/app, false"
    })
    void aValueIsAllowedUpToTheEdge(Comparison comparison, String allowed, String value, boolean expected) {
        assertThat(comparison.allows(List.of(allowed), List.of(), value)).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource({
        "old_mirror.example.com, old_mirror.example.com",
        "old_mirror.example.com/solar, old_mirror.example.com/solar",
        "my_org/app, docker.io/my_org/app"
    })
    void aNameWithADotIsARegistryEvenWithAnUnderscore(String written, String meant) {
        assertThat(Comparison.IMAGE.canonical(written)).contains(meant);
    }
}
