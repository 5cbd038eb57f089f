/** Departments: Tenants whose owners make sub-tenants, within a number and a budget. */
@NullMarked
package dev.tenantry.operator.departments;

import org.jspecify.annotations.NullMarked;
