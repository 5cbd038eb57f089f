/** Reads certificates and keys. */
@NullMarked
package dev.tenantry.runtime.tls;

import org.jspecify.annotations.NullMarked;
