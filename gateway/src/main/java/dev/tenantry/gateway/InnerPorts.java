package dev.tenantry.gateway;

import java.util.Optional;

/**
 * Where the console calls the gateway of its own process: on loopback, in plain HTTP, and with the same tokens as any client.
 *
 * @param asIs only passes requests on, so that a refusal is never taken for a short list
 * @param actsAs whom the gateway impersonates for its one user, unless a request names someone itself
 */
public record InnerPorts(int helping, int asIs, Optional<String> actsAs) {}
