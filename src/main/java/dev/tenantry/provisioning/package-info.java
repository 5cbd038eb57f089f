/** Combines the features' plans for a namespace, applies them in order, and reports on the Tenant. */
@NullMarked
package dev.tenantry.provisioning;

import org.jspecify.annotations.NullMarked;
