package dev.tenantry.console.pages;

import dev.tenantry.common.Few;
import dev.tenantry.console.web.Visit;
import dev.tenantry.inspect.overview.ReadableFleet;
import dev.tenantry.model.admission.Rules;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** A tenant's rules. Namespaces that have the same stand together. */
public record RulesPage(TenantHead head, Map<Allowances, List<String>> groups, List<String> notShown)
        implements TenantHead.Tab {
    private static final int MOST_GROUPS = 20;

    public static RulesPage read(Visit visit) {
        TenantHead head = TenantHead.of(visit, "Rules");
        ReadableFleet fleet = ReadableFleet.of(visit.client(), head.tenant());
        var groups = new LinkedHashMap<Allowances, List<String>>();
        var beyond = new ArrayList<String>();
        fleet.namespaces().stream().filter(Rules::isProvisioned).forEach(namespace -> {
            var rules = Allowances.of(namespace, Optional.of(head.tenant()), visit.now());
            (groups.size() < MOST_GROUPS
                            ? groups.computeIfAbsent(rules, first -> new ArrayList<>())
                            : groups.getOrDefault(rules, beyond))
                    .add(namespace.getMetadata().getName());
        });
        return new RulesPage(
                head,
                groups,
                Stream.concat(
                                fleet.gap().stream(),
                                Stream.of(Few.of(beyond) + ", whose own pages have their rules")
                                        .filter(any -> !beyond.isEmpty()))
                        .toList());
    }
}
