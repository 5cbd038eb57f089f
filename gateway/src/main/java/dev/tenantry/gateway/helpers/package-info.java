/** Single requests that ordinary tools make, and that would fail or mislead in a shared cluster. */
@NullMarked
package dev.tenantry.gateway.helpers;

import org.jspecify.annotations.NullMarked;
