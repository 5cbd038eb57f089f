/** Who belongs to a tenant, what its namespaces carry, and how owners make more of them. */
@NullMarked
package dev.tenantry.tenant;

import org.jspecify.annotations.NullMarked;
