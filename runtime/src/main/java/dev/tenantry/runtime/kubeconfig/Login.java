package dev.tenantry.runtime.kubeconfig;

import dev.tenantry.runtime.tls.CertifiedKey;
import java.time.Instant;
import java.util.Optional;

/**
 * What proves who the caller is, for now.
 *
 * @param authorization the value of that header
 */
public record Login(Optional<String> authorization, Optional<CertifiedKey> certificate, Instant expiry) {
    static final Login NONE = new Login(Optional.empty(), Optional.empty(), Instant.MAX);

    public Login {
        // The HTTP client would refuse it too, and quote it.
        if (authorization.orElse("").chars().anyMatch(Character::isISOControl)) {
            throw new KubeconfigException("the kubeconfig's token holds a line break or another control character");
        }
    }

    static String bearer(String token) {
        return "Bearer " + token.strip();
    }

    @Override
    public String toString() {
        return "a credential that is good until " + expiry;
    }
}
