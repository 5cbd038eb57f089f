/** What tenants use, now and over a period. */
@NullMarked
package dev.tenantry.inspect.usage;

import org.jspecify.annotations.NullMarked;
