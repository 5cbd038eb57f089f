/** What tenants use, now and over a period. */
@NullMarked
package dev.tenantry.cli.usage;

import org.jspecify.annotations.NullMarked;
