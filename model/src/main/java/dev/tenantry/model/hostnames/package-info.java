/** Which tenant a hostname belongs to. */
@NullMarked
package dev.tenantry.model.hostnames;

import org.jspecify.annotations.NullMarked;
