/** The pages that change something. */
@NullMarked
package dev.tenantry.console.forms;

import org.jspecify.annotations.NullMarked;
