/** Who the caller is, and in which namespaces it is worth asking for them. The API server alone decides what they get. */
@NullMarked
package dev.tenantry.gateway.access;

import org.jspecify.annotations.NullMarked;
