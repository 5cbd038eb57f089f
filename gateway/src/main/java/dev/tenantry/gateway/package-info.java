/** A proxy for the API server that has no rights of its own, and the two ways to run it. */
@NullMarked
package dev.tenantry.gateway;

import org.jspecify.annotations.NullMarked;
