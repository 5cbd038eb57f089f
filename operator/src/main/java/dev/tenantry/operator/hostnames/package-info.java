/** Keeps two tenants from sharing a hostname. */
@NullMarked
package dev.tenantry.operator.hostnames;

import org.jspecify.annotations.NullMarked;
