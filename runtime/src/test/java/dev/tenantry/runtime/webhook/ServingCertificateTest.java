package dev.tenantry.runtime.webhook;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.time.Instant;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ServingCertificateTest {
    private static final Instant NOW = Instant.parse("2030-01-01T00:00:00Z");
    private static final Duration LIFETIME = Duration.ofDays(90);

    @Test
    void itServesItsHostWithItsOwnKeyUntilItExpires() {
        var certificate = issue();
        assertThat(certificate.serves("host", NOW)).isTrue();
        assertThat(certificate.renewal()).isEqualTo(NOW.plus(Duration.ofDays(60)));
        assertThat(certificate.serves("127.0.0.1", NOW)).isFalse();
        assertThat(certificate.serves("host", NOW.plus(Duration.ofDays(91)))).isFalse();
        assertThat(new ServingCertificate(certificate.authorities(), certificate.certificate(), issue().key())
                        .serves("host", NOW))
                .isFalse();
        assertThat(new ServingCertificate("junk", "junk", "").serves("host", NOW))
                .isFalse();
    }

    @Test
    void aRenewalTrustsTheAuthorityBeforeItAndNoOlderOne() {
        var first = issue();
        var second = issue().alsoTrusting(first);
        var third = issue().alsoTrusting(second);
        assertThat(Stream.of(first, second, third).map(each -> each.isTrustedBy(third.authorities())))
                .containsExactly(false, true, true);
    }

    private static ServingCertificate issue() {
        return SelfSigned.issue("host", NOW, LIFETIME);
    }

    @Test
    void anAddressCountsHoweverItIsSpelt() {
        var certificate = SelfSigned.issue("::1", NOW, LIFETIME);

        assertThat(certificate.serves("0:0:0:0:0:0:0:1", NOW)).isTrue();
        assertThat(certificate.serves("::1", NOW)).isTrue();
        assertThat(certificate.serves("::2", NOW)).isFalse();
    }
}
