/** What a tenant's namespaces may consume. */
@NullMarked
package dev.tenantry.quota;

import org.jspecify.annotations.NullMarked;
