/** TenantPolicy and OptionType: which rule holds where, compiled for the API server to enforce. */
@NullMarked
package dev.tenantry.policy;

import org.jspecify.annotations.NullMarked;
