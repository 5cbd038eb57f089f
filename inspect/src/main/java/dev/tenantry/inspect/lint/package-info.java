/** Checks manifests with no cluster. */
@NullMarked
package dev.tenantry.inspect.lint;

import org.jspecify.annotations.NullMarked;
