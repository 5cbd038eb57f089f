/** Who may connect to a tenant's Pods. */
@NullMarked
package dev.tenantry.network;

import org.jspecify.annotations.NullMarked;
