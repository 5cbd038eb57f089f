/** TenantResource, GlobalTenantResource and a Tenant's secrets: select, load, render, check, apply, prune, report. */
@NullMarked
package dev.tenantry.replication;

import org.jspecify.annotations.NullMarked;
