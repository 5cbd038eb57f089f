/** The pages that show. Each reads what it needs, and has a template of its name. */
@NullMarked
package dev.tenantry.console.pages;

import org.jspecify.annotations.NullMarked;
