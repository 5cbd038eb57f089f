package dev.tenantry.admission;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.time.Instant;
import org.junit.jupiter.api.Test;

class ServingCertificateTest {
    private static final Instant NOW = Instant.parse("2030-01-01T00:00:00Z");

    @Test
    void itServesItsHostUntilItIsNearlyExpired() {
        var certificate = ServingCertificate.issue("tenantry.system.svc", NOW);
        assertThat(certificate.serves("tenantry.system.svc", NOW)).isTrue();
        assertThat(certificate.serves("127.0.0.1", NOW)).isFalse();
        assertThat(certificate.serves("tenantry.system.svc", NOW.plus(Duration.ofDays(3600))))
                .isFalse();
        assertThat(new ServingCertificate("", "junk", "").serves("tenantry.system.svc", NOW))
                .isFalse();
    }

    @Test
    void aRenewalTrustsTheAuthorityBeforeItAndNoOlderOne() {
        var first = ServingCertificate.issue("host", NOW);
        var second = ServingCertificate.issue("host", NOW);
        var third = ServingCertificate.issue("host", NOW);
        assertThat(third.alsoTrusting(second.alsoTrusting(first)).authorities())
                .isEqualTo(third.authorities() + second.authorities());
    }
}
