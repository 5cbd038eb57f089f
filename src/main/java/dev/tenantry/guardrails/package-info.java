/** Guardrails: one library of CEL policies, on ValidatingAdmissionPolicy or on Gatekeeper. */
@NullMarked
package dev.tenantry.guardrails;

import org.jspecify.annotations.NullMarked;
