package dev.tenantry.inspect.lint;

import dev.tenantry.api.GuardrailEntry;
import dev.tenantry.api.Guardrails;
import dev.tenantry.api.GuardrailsSpec;
import dev.tenantry.common.Installation;
import dev.tenantry.model.admission.Cel;
import dev.tenantry.model.admission.CelExpression;
import dev.tenantry.model.guardrails.GuardrailPlanner;
import dev.tenantry.model.guardrails.Library;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** Checks the names, parameters and syntax of guardrails. */
record GuardrailLint(Installation installation) {
    void check(Guardrails guardrails, Notes notes) {
        GuardrailsSpec spec = guardrails.getSpec();
        var planner = new GuardrailPlanner(Cel.of(installation), installation, spec, spec.engine(), Map.of());
        new TreeMap<>(spec.policies()).forEach((name, entry) -> {
            String path = "spec.policies." + name;
            try {
                planner.plan(name, entry);
            } catch (IllegalArgumentException e) {
                notes.error(path + ": " + e.getMessage()
                        + (Library.NAMES.contains(name) ? "" : NearName.hint(name, Library.NAMES)));
            }
            for (int i = 0; i < entry.validations().size(); i++) {
                GuardrailEntry.Check check = entry.validations().get(i);
                String at = path + ".validations[" + i + "].";
                CelExpression.syntaxError(check.expression()).ifPresent(why -> notes.error(at + "expression: " + why));
                Optional.ofNullable(check.messageExpression())
                        .flatMap(CelExpression::syntaxError)
                        .ifPresent(why -> notes.error(at + "messageExpression: " + why));
                notes.unchecked("the types and functions in your own guardrails' expressions");
            }
        });
    }
}
