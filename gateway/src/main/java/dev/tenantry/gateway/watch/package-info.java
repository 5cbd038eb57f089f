/** Watches that are put together from one watch for each namespace. */
@NullMarked
package dev.tenantry.gateway.watch;

import org.jspecify.annotations.NullMarked;
