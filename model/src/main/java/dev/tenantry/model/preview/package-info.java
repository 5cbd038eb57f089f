/** What a change to Tenantry's objects would do to a cluster. */
@NullMarked
package dev.tenantry.model.preview;

import org.jspecify.annotations.NullMarked;
