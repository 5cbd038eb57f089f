/** Requests and answers on their way through. All of a gateway runs on one event loop, so nothing here takes a lock. */
@NullMarked
package dev.tenantry.gateway.http;

import org.jspecify.annotations.NullMarked;
