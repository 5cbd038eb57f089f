package dev.tenantry.gateway;

/**
 * Where the console calls the gateway of its own process: on loopback, in plain HTTP, and with the same tokens as any client.
 *
 * @param asIs only passes requests on, so that a refusal is never taken for a short list
 */
public record InnerPorts(int helping, int asIs) {}
