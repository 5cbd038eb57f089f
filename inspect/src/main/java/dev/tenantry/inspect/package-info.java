/** Text that the commands and the console write alike. */
@NullMarked
package dev.tenantry.inspect;

import org.jspecify.annotations.NullMarked;
