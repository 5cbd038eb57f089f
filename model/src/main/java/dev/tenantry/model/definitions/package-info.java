/** What a set of Tenantry's objects comes to as a whole. */
@NullMarked
package dev.tenantry.model.definitions;

import org.jspecify.annotations.NullMarked;
