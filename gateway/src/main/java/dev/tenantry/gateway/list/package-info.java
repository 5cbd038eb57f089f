/** Lists that are put together from one request for each namespace. */
@NullMarked
package dev.tenantry.gateway.list;

import org.jspecify.annotations.NullMarked;
