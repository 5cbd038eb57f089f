/** Registry credentials, offered by bindings and gathered into pull Secrets. */
@NullMarked
package dev.tenantry.registry;

import org.jspecify.annotations.NullMarked;
