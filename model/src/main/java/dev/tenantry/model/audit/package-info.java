/** Holds existing objects against the rules. */
@NullMarked
package dev.tenantry.model.audit;

import org.jspecify.annotations.NullMarked;
