/** Checks manifests with no cluster. */
@NullMarked
package dev.tenantry.cli.lint;

import org.jspecify.annotations.NullMarked;
