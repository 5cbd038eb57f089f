/** Ends namespaces and members' access on time. */
@NullMarked
package dev.tenantry.operator.expiry;

import org.jspecify.annotations.NullMarked;
