/** What the command line shows of tenants, read with no more than the caller's own rights. */
@NullMarked
package dev.tenantry.inspect.overview;

import org.jspecify.annotations.NullMarked;
