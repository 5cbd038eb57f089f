/** People whom a tenant has let into one of its namespaces with a RoleBinding of its own. */
@NullMarked
package dev.tenantry.operator.guests;

import org.jspecify.annotations.NullMarked;
