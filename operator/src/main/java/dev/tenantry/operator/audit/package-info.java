/** Holds existing objects against the rules, in the background. */
@NullMarked
package dev.tenantry.operator.audit;

import org.jspecify.annotations.NullMarked;
