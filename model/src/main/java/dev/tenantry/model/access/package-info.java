/** Who holds what in tenants' namespaces. */
@NullMarked
package dev.tenantry.model.access;

import org.jspecify.annotations.NullMarked;
