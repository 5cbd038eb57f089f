package dev.tenantry.model.policy;

import dev.tenantry.api.Json;
import dev.tenantry.api.Placeholders;
import dev.tenantry.api.WaiverSpec;
import dev.tenantry.common.Outcome;
import dev.tenantry.model.guardrails.Library;
import dev.tenantry.model.tenant.ResolvedTenant;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;

/** Why a Waiver, or a part of it, opens nothing. The rest of it holds all the same. */
public record WaiverChecks(
        WaiverSpec spec, Optional<ResolvedTenant> tenant, Map<String, Option> options, Set<String> ownGuardrails) {
    public static final String EXPIRED = "Expired";

    public Optional<Outcome> ended(Instant now) {
        return Optional.of(Outcome.terminal(EXPIRED, "spec.expires: it ended at " + spec.end()))
                .filter(any -> !spec.end().isAfter(now));
    }

    public List<Outcome> faults() {
        var faults = new ArrayList<Outcome>();
        if (tenant.isEmpty()) {
            faults.add(Outcome.terminal(
                    "TenantNotFound",
                    "spec.tenantRef.name: no Tenant is named \""
                            + spec.tenantRef().name() + "\""));
        }
        tenant.flatMap(ResolvedTenant::readableSpec)
                .ifPresent(found -> spec.environments().stream()
                        .filter(name -> found.environment(name).isEmpty())
                        .forEach(name -> faults.add(Outcome.terminal(
                                "EnvironmentNotFound",
                                "spec.environments: the tenant has no environment \"" + name + "\""))));
        new TreeMap<>(spec.options()).forEach((name, allowed) -> {
            Option option = options.get(name);
            if (option == null) {
                faults.add(Outcome.terminal(
                        "UnknownOption",
                        "spec.options[" + name + "]: no OptionType is named \"" + name + "\"; there are "
                                + String.join(", ", options.keySet())));
            } else {
                allowed.values().stream()
                        .filter(value -> option.comparison()
                                .canonical(new Placeholders("tenant", "namespace").fill(value))
                                .isEmpty())
                        .forEach(value -> faults.add(Outcome.terminal(
                                "InvalidSpec",
                                "spec.options[" + name + "].values: " + Json.write(value) + " is not "
                                        + option.comparison().expected())));
            }
        });
        for (String name : spec.guardrails()) {
            if (name.equals(WaiverSet.ALWAYS_ON)) {
                faults.add(
                        Outcome.terminal("UnknownGuardrail", "spec.guardrails: no Waiver can lift \"" + name + "\""));
            } else if (!Library.NAMES.contains(name) && !ownGuardrails.contains(name)) {
                faults.add(Outcome.terminal(
                        "UnknownGuardrail", "spec.guardrails: no guardrail is named \"" + name + "\""));
            }
        }
        return faults;
    }
}
