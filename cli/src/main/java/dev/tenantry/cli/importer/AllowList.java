package dev.tenantry.cli.importer;

import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.re2j.Pattern;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** The values and patterns that one option allows, or that it denies. */
record AllowList(Set<String> values, Set<String> patterns) {
    static AllowList of(Collection<String> values) {
        return new AllowList(new LinkedHashSet<>(values), new LinkedHashSet<>());
    }

    /** In Capsule {@code *.example.com} allows that very host, where Tenantry's value would cover all below it. */
    AllowList withLiteralWildcards() {
        AllowList literal =
                of(values.stream().filter(value -> !value.startsWith("*")).toList());
        literal.patterns.addAll(patterns);
        values.stream()
                .filter(value -> value.startsWith("*"))
                .map(Pattern::quote)
                .forEach(literal.patterns::add);
        return literal;
    }

    ObjectNode toRule() {
        ObjectNode rule = Trees.put(Trees.object().put("mode", "allowList"), "values", values);
        return Trees.put(
                rule, "patterns", values.isEmpty() && patterns.isEmpty() ? List.of(Regexes.NOTHING) : patterns);
    }
}
