/** Tests on a live cluster whether tenants are isolated, and changes nothing. */
@NullMarked
package dev.tenantry.inspect.verify;

import org.jspecify.annotations.NullMarked;
