/** Reads manifests from files as people save them, and keeps the line of each value. */
@NullMarked
package dev.tenantry.inspect.manifest;

import org.jspecify.annotations.NullMarked;
