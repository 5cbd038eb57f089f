package dev.tenantry.model.policy;

import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Judges an object as the compiled policies would judge its creation, but without an API server. Defaults must already
 * be filled in. PolicyPropertyIT holds the two against each other.
 */
public record RuleMatcher(Map<String, Option> options) {
    public List<Violation> violations(List<Rule> rules, String group, String resource, JsonNode object) {
        return rules.stream()
                .filter(rule -> rule.denies() || rule.warns())
                .flatMap(rule -> sitesOf(rule)
                        .filter(site -> site.isOn(group, resource) && site.isJudgedIn(object))
                        .flatMap(site -> site.path().holders(object).stream()
                                .flatMap(holder -> judge(rule, site, object, holder).stream())))
                .toList();
    }

    private Stream<Site> sitesOf(Rule rule) {
        return Stream.ofNullable(options.get(rule.option()))
                .flatMap(option ->
                        option.sites().stream().filter(site -> Objects.equals(site.provider(), rule.provider())));
    }

    private static Optional<Violation> judge(Rule rule, Site site, JsonNode object, JsonPointer holder) {
        JsonNode value = object.at(FieldPath.append(holder, site.path().leaf()));
        boolean passes = Site.isSet(value)
                ? value.isValueNode() && rule.allows(value.asText())
                : !(mustBeSet(rule, site) && site.isUnset(object, holder));
        return passes
                ? Optional.empty()
                : Optional.of(
                        new Violation(rule, site.path().textAt(holder), Site.isSet(value) ? value.asText() : null));
    }

    private static boolean mustBeSet(Rule rule, Site site) {
        return site.unset() == Site.Unset.UNBOUNDED
                || site.unset() == Site.Unset.REQUIRED
                || (site.unset() == Site.Unset.FILLED && rule.demandsAValue());
    }
}
