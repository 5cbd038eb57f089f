package dev.tenantry.model.policy;

import com.google.re2j.Pattern;
import dev.tenantry.api.Form;
import dev.tenantry.api.Json;
import dev.tenantry.api.OptionRule;
import dev.tenantry.api.TenantPolicySpec;
import dev.tenantry.model.admission.Metadata;
import dev.tenantry.model.admission.Rules;
import io.fabric8.kubernetes.api.model.Namespace;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BinaryOperator;
import java.util.stream.Stream;

/** Rules as they are stored on a Namespace, where policies, the assist and tenants themselves can read them. */
public final class CompiledRules {
    /** Kubernetes allows a namespace 256 KiB of annotations, and others need room too. */
    public static final int MAX_BYTES = 192 * 1024;

    /** The parts of a slot's rule. Under {@code deny} or {@code warn} is the start of the message. */
    static final String DENY = "deny";

    static final String WARN = "warn";
    static final String VALUES = "values";
    static final String PATTERN = "pattern";
    /** A deny list has these three. Its {@link #VALUES} are only those that are always allowed. */
    static final String BARS = "bars";

    static final String BARRED = "barred";
    static final String BARRED_PATTERN = "barring";

    /** Each line is the time at which it ends, a space, and a line as in {@link #VALUES}. */
    static final String WAIVED = "waived";

    static final String PINNED = "pinned";
    static final String DEFAULT = "default";
    private static final String RULE = "rule";

    /** The label of namespaces that have a rule which warns. */
    private static final String WARNS = Rules.PREFIX + "warns";

    private static final String TRIALS = Rules.PREFIX + "trials";

    private static final Pattern RULE_KEY = Pattern.compile(".+\\." + Pattern.quote(Rules.PREFIX + RULE) + "(\\..+)?");
    private static final Pattern LABEL_VALUE =
            Pattern.compile(Form.LABEL_VALUE.pattern().orElseThrow());

    /** A rule without its values, which are stored once, as lines. The first of those are its own. */
    private record Stored(Rule rule, int ownValues) {}

    private CompiledRules() {}

    public static Metadata write(List<Rule> rules) {
        Metadata metadata = Metadata.empty();
        rules.forEach(rule -> write(rule, metadata));
        return metadata;
    }

    public static List<Rule> read(Map<String, String> annotations) {
        return annotations.entrySet().stream()
                .filter(annotation -> RULE_KEY.matches(annotation.getKey()))
                .sorted(Map.Entry.comparingByKey())
                .map(annotation -> withValues(Json.read(annotation.getValue(), Stored.class), annotations))
                .toList();
    }

    /** Whether a namespace carries just these rules. */
    public static boolean areOn(Namespace namespace, Metadata compiled) {
        var stored = new HashMap<>(namespace.getMetadata().getAnnotations());
        stored.keySet().removeIf(key -> !key.contains("." + Rules.PREFIX));
        return stored.equals(compiled.annotations());
    }

    static boolean fitsInLabel(String value) {
        return value.length() <= Form.LABEL_VALUE.maxLength() && LABEL_VALUE.matches(value);
    }

    private static void write(Rule rule, Metadata metadata) {
        Slot slot = rule.slot();
        Map<String, String> annotations = metadata.annotations();
        annotations.put(
                slot.key(RULE),
                Json.write(new Stored(
                        rule.withValues(List.of(), List.of()), rule.values().size())));
        boolean bars = rule.mode() == OptionRule.Mode.DENY_LIST;
        List<String> own = rule.values().stream().map(rule.comparison()::toLine).toList();
        Rules.putLines(
                annotations,
                slot.key(VALUES),
                Stream.concat(
                                bars ? Stream.empty() : own.stream(),
                                rule.alwaysAllow().stream().map(rule.comparison()::toLine))
                        .toList());
        if (bars) {
            annotations.put(slot.key(BARS), "true");
            Rules.putLines(annotations, slot.key(BARRED), own);
        }
        List<String> patterns = bars ? rule.barredPatterns() : rule.patterns();
        if (!patterns.isEmpty()) {
            annotations.put(
                    slot.key(bars ? BARRED_PATTERN : PATTERN), rule.comparison().regex(patterns));
        }
        Rules.putLines(
                annotations,
                slot.key(WAIVED),
                rule.waivers().stream()
                        .flatMap(waived -> waived.values().stream()
                                .map(value -> waived.expires() + " "
                                        + rule.comparison().toLine(value)))
                        .toList());
        if (rule.unique() != null) {
            metadata.labels()
                    .merge(
                            Hostnames.UNIQUE,
                            rule.unique() == TenantPolicySpec.Enforcement.Deny ? Hostnames.REFUSES : Hostnames.WARNS,
                            BinaryOperator.minBy(Comparator.naturalOrder()));
        }
        if (rule.demandsAValue()) {
            annotations.put(slot.key(PINNED), "true");
        }
        rule.fill().ifPresent(value -> annotations.put(slot.key(DEFAULT), value));
        if (rule.denies()) {
            annotations.put(slot.key(DENY), RuleWording.of(rule));
        }
        if (rule.warns()) {
            annotations.put(slot.key(WARN), RuleWording.of(rule));
            metadata.labels().put(rule.onTrial() ? TRIALS : WARNS, "true");
        }
        // With the value in the label, no webhook is called to replace a cluster's default with itself.
        rule.fill()
                .ifPresent(value -> metadata.labels()
                        .merge(Slot.fillLabel(rule.option()), fitsInLabel(value) ? value : "", (one, other) -> ""));
    }

    private static Rule withValues(Stored stored, Map<String, String> annotations) {
        Rule rule = stored.rule();
        List<String> all = Stream.of(BARRED, VALUES)
                .flatMap(part -> Rules.lines(annotations, rule.slot().key(part)).stream())
                .map(rule.comparison()::fromLine)
                .toList();
        int own = Math.min(stored.ownValues(), all.size());
        return rule.withValues(all.subList(0, own), all.subList(own, all.size()));
    }
}
