/** Who may come in, what they asked for, and what a page answers with. */
@NullMarked
package dev.tenantry.console.web;

import org.jspecify.annotations.NullMarked;
