/** The operator process: its settings, its wiring and its health. */
@NullMarked
package dev.tenantry.operator;

import org.jspecify.annotations.NullMarked;
