package dev.tenantry.model.policy;

import static java.util.stream.Collectors.joining;

import dev.tenantry.api.Json;
import java.util.Iterator;
import java.util.StringJoiner;
import java.util.stream.Stream;

/** The start of a refusal or warning: the policy and what it allows. CEL adds the field and its value. */
final class RuleWording {
    /** The API server drops a message of more than 5 KiB, and cuts long warnings. */
    private static final int MAX_LIST = 600;

    private static final int MAX_WAIVERS = 3;

    private RuleWording() {}

    static String of(Rule rule) {
        return (rule.onTrial() ? "on trial: " : "")
                + own(rule)
                + rule.waivers().stream()
                        .limit(MAX_WAIVERS)
                        .map(RuleWording::of)
                        .collect(joining());
    }

    private static String of(Rule.Waived waived) {
        String named = "; Waiver " + Json.write(waived.name());
        return waived.values().isEmpty()
                ? named + " ended at " + waived.expires()
                : named + " allows " + Json.write(waived.values().get(0))
                        + (waived.values().size() > 1 ? " and more" : "") + " until " + waived.expires();
    }

    private static String own(Rule rule) {
        if (rule.policy() == null) {
            return "no TenantPolicy allows any " + rule.option() + " here";
        }
        String verb = switch (rule.mode()) {
            case PIN -> " pins " + rule.option() + " to ";
            case DENY_LIST -> " forbids " + rule.option() + " ";
            case ALLOW_LIST -> " limits " + rule.option() + " to ";
            case RECOMMENDED, DEFAULT -> " recommends " + rule.option() + " ";
        };
        String reason = rule.reason() == null
                ? ""
                : " (" + rule.reason().replaceAll("\\s+", " ").strip() + ")";
        return "TenantPolicy " + Json.write(rule.policy()) + verb + choices(rule) + reason;
    }

    private static String choices(Rule rule) {
        int total = rule.values().size() + rule.patterns().size();
        Iterator<String> choices = Stream.concat(
                        rule.values().stream().map(Json::write),
                        rule.patterns().stream().map(pattern -> "matches of " + Json.write(pattern)))
                .iterator();
        var shown = new StringJoiner(", ").setEmptyValue("nothing");
        int count = 0;
        for (; count < total && shown.length() < MAX_LIST; count++) {
            shown.add(choices.next());
        }
        return count == total ? shown.toString() : shown + " and " + (total - count) + " more (see tenantry options)";
    }
}
