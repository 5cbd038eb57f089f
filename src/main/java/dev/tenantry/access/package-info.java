/** Who is asking, and how a tenant's people map to Kubernetes' identities. */
@NullMarked
package dev.tenantry.access;

import org.jspecify.annotations.NullMarked;
