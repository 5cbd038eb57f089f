/** The web console: its server and its routes. */
@NullMarked
package dev.tenantry.console;

import org.jspecify.annotations.NullMarked;
