/** TenantClass. {@code model} lays each Tenant over its class; this only reports on classes, and guards them. */
@NullMarked
package dev.tenantry.operator.classes;

import org.jspecify.annotations.NullMarked;
