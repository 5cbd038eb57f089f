package dev.tenantry.gateway.list;

import static java.util.stream.Collectors.toSet;

import dev.tenantry.api.Json;
import dev.tenantry.gateway.http.Parameters;
import dev.tenantry.gateway.http.StatusException;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A request's selectors. A caller can only get Namespaces by name, so the API server cannot apply them. */
public final class NamespaceSelectors {
    private static final String NAME = "[A-Za-z0-9](?:[\\w.-]{0,61}[A-Za-z0-9])?";
    private static final String KEY = "(?<key>(?:[a-z0-9.-]{1,253}/)?" + NAME + ")";
    private static final Pattern PRESENCE = Pattern.compile("(?<not>!)?\\s*" + KEY);
    private static final Pattern EQUALITY =
            Pattern.compile(KEY + "\\s*(?<operator>==?|!=)\\s*(?<values>(?:" + NAME + ")?)");
    private static final Pattern SET =
            Pattern.compile(KEY + "\\s+(?<operator>in|notin)\\s*\\((?<values>[\\w.,\\s-]*)\\)");
    private static final Pattern ORDER = Pattern.compile(KEY + "\\s*(?<operator>[<>])\\s*(?<bound>[0-9]{1,18})");
    private static final Pattern FIELD = Pattern.compile("(?<field>[^!=]*)(?<operator>==?|!=)(?<value>[^=]*)");

    private NamespaceSelectors() {}

    public static Predicate<NamespaceCopy> of(Parameters query) {
        String labelSelector = query.get("labelSelector");
        List<Predicate<Map<String, String>>> labels = labelSelector.isBlank()
                ? List.of()
                : Stream.of(labelSelector.split(",(?![^()]*+\\))", -1))
                        .map(String::strip)
                        .map(NamespaceSelectors::label)
                        .toList();
        List<Predicate<NamespaceCopy>> fields = Stream.of(
                        query.get("fieldSelector").split(",", -1))
                .filter(term -> !term.isEmpty())
                .map(NamespaceSelectors::field)
                .toList();
        return namespace -> fields.stream().allMatch(each -> each.test(namespace))
                && labels.stream().allMatch(each -> each.test(namespace.labels()));
    }

    private static Predicate<Map<String, String>> label(String term) {
        Matcher presence = PRESENCE.matcher(term);
        if (presence.matches()) {
            return labels -> labels.containsKey(presence.group("key")) == (presence.group("not") == null);
        }
        Matcher order = ORDER.matcher(term);
        if (order.matches()) {
            int sign = order.group("operator").equals(">") ? 1 : -1;
            return labels -> {
                String value = labels.getOrDefault(order.group("key"), "");
                return value.matches("[0-9]{1,18}")
                        && Long.signum(Long.parseLong(value) - Long.parseLong(order.group("bound"))) == sign;
            };
        }
        Matcher among = Stream.of(EQUALITY, SET)
                .map(form -> form.matcher(term))
                .filter(Matcher::matches)
                .findFirst()
                .orElseThrow(() -> StatusException.badRequest("unable to parse requirement: " + Json.write(term)));
        Set<String> values = Stream.of(among.group("values").split(",", -1))
                .map(String::strip)
                .collect(toSet());
        boolean wanted = !Set.of("!=", "notin").contains(among.group("operator"));
        return labels -> values.contains(labels.get(among.group("key"))) == wanted;
    }

    private static Predicate<NamespaceCopy> field(String term) {
        Matcher parts = FIELD.matcher(term);
        if (!parts.matches()) {
            throw StatusException.badRequest("invalid selector: " + Json.write(term));
        }
        Function<NamespaceCopy, String> field = switch (parts.group("field")) {
            case "metadata.name" -> namespace -> namespace.head().name();
            case "status.phase" -> NamespaceCopy::phase;
            default -> throw StatusException.badRequest("field label not supported: " + parts.group("field"));
        };
        return namespace -> field.apply(namespace).equals(parts.group("value"))
                != parts.group("operator").equals("!=");
    }
}
