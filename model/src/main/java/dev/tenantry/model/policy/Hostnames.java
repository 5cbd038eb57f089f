package dev.tenantry.model.policy;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toCollection;

import com.fasterxml.jackson.databind.JsonNode;
import dev.tenantry.model.admission.Rules;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** Where objects hold hostnames, for the rule that no two tenants share one. */
public final class Hostnames {
    public static final String OPTION = "hostname";

    /** The label of namespaces under that rule. Its value is one of the next two, of which the lesser is the stricter. */
    public static final String UNIQUE = Rules.PREFIX + "unique-hostnames";

    public static final String REFUSES = "deny";
    public static final String WARNS = "warn";

    /** The most that one object may have. */
    public static final int MOST = 256;

    private static final List<Site> SITES =
            requireNonNull(BuiltInOptions.ALL.get(OPTION)).sites();

    public static final List<Kind> KINDS = SITES.stream()
            .map(site -> new Kind(site.group(), site.resource()))
            .distinct()
            .toList();

    public record Kind(String group, String plural) {

        /** Whether it only listens for names, which routes then serve. */
        public boolean listens() {
            return plural.equals("gateways") || plural.equals("listenersets");
        }

        /** In lower case, and without a final dot. */
        public Set<String> namesIn(JsonNode object) {
            return SITES.stream()
                    .filter(site -> site.isOn(group, plural))
                    .flatMap(site -> site.path().holders(object).stream()
                            .map(holder -> object.at(
                                            FieldPath.append(holder, site.path().leaf()))
                                    .asText("")))
                    .map(name -> name.toLowerCase(Locale.ROOT).replaceFirst("[.]$", ""))
                    .filter(name -> !name.isEmpty())
                    .collect(toCollection(LinkedHashSet::new));
        }
    }

    private Hostnames() {}
}
