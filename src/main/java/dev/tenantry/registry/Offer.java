package dev.tenantry.registry;

import dev.tenantry.kube.Outcome;
import java.util.Optional;

/**
 * What a Registry yields.
 *
 * @param host absent if there is no such Registry
 * @param credential absent if it is anonymous, or if the outcome says why
 */
record Offer(Optional<String> host, Optional<Credential> credential, Outcome outcome) {}
