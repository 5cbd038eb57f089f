/** Installs the policies and webhooks that features define, and serves the webhooks. */
@NullMarked
package dev.tenantry.admission;

import org.jspecify.annotations.NullMarked;
