package dev.tenantry.model.policy;

import static java.util.stream.Collectors.joining;

import dev.tenantry.model.admission.Cel;
import dev.tenantry.model.admission.Snippets;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;

/** Writes the CEL that walks one field. The pieces are in {@code option.yaml}; only keys and paths are put in. */
record FieldCel(Snippets snippets, Option option, Site site) {

    /** Only a pin refuses such a field for being unset, and a pin always fills it. */
    private static final String NOT_FILLED =
            "'not set; Tenantry fills it in, but its webhook did not answer or had no turn'";

    /** Ends the name of the variable that holds a deny list's lines. */
    static final String BARRED = "Barred";

    /** What the expression is for. */
    enum Subject {
        /** The object itself. An update is judged on what it changes. */
        OBJECT,
        /** A workload's template, which is judged as the Pods made from it would be. */
        TEMPLATE
    }

    /** The option's fields that a default fills. */
    static List<FieldCel> filled(Snippets snippets, Option option) {
        return option.sites().stream()
                .filter(Site::isFilled)
                .map(site -> new FieldCel(snippets, option, site))
                .toList();
    }

    /** {@code values} names the variable that holds the rule's lines. */
    String passes(Subject subject, String values) {
        String all = walk("object", 0, "all", holder -> fieldPasses(holder, subject, values));
        if (subject == Subject.TEMPLATE || site.path().runs().size() == 1) {
            return all;
        }
        List<String> list = site.path().runs().get(0);
        return "(%s && %s == %s || %s)"
                .formatted(isUpdate(), at("object", list, "[]"), at("oldObject", list, "[]"), all);
    }

    /** Whether the site's provider is surely the object's. */
    String isFilled() {
        return site.shared() == null ? "" : " && " + site.shared().isFor(site.provider());
    }

    /** What passed for one provider is judged anew for another. */
    private String isUpdate() {
        return site.shared() == null
                ? "oldObject != null"
                : "oldObject != null && variables.%1$s == variables.%1$s%2$s"
                        .formatted(site.shared().variable(), SharedField.OLD);
    }

    private String isAnothers() {
        return site.shared() == null
                ? ""
                : " || variables.%s != '' && !(%s)"
                        .formatted(site.shared().variable(), site.shared().isFor(site.provider()));
    }

    String fault(Subject subject, String values) {
        return fault("object", 0, subject, values);
    }

    String isUnsetSomewhere() {
        return walk("object", 0, "exists", this::isUnset);
    }

    /** Whether the field somewhere holds this value because Kubernetes put it there, for all that one can tell. */
    String isImpliedSomewhere(String value) {
        return walk(
                "object",
                0,
                "exists",
                holder -> field(holder) + " == " + Cel.literal(value)
                        + (option.implied() == Option.Implied.PULL_POLICY
                                ? " && " + Cel.literal(value) + " == " + impliedPullPolicy(holder)
                                : ""));
    }

    private String fieldPasses(String holder, Subject subject, String values) {
        Snippets onValue = snippets.with("value", "string(v)");
        String allowed = onValue.with(
                        "listed",
                        "("
                                + onValue.with("values", "lines")
                                        .with(
                                                "pattern",
                                                "(barred ? %s : %s)"
                                                        .formatted(
                                                                key(CompiledRules.BARRED_PATTERN),
                                                                key(CompiledRules.PATTERN)))
                                        .define("matches")
                                        .get(option.comparison().name())
                                + ")")
                .with("readable", onValue.get("readable" + option.comparison().name()))
                .with("bars", key(CompiledRules.BARS))
                .with("values", values)
                .with("barredValues", values + BARRED)
                .get("allowed");
        return snippets.with("field", field(holder))
                .with("mayBeUnset", mayBeUnset(holder))
                .with("allowed", "(" + allowed + ")")
                .with("excused", subject == Subject.OBJECT ? notNew() + isAnothers() : willBeFilled(holder))
                .get("fieldPasses");
    }

    private String mayBeUnset(String holder) {
        return switch (site.unset()) {
            case IGNORED -> "true";
            case FILLED -> "!(%s in variables.rules && %s)".formatted(key(CompiledRules.PINNED), isUnset(holder));
            case UNBOUNDED, REQUIRED -> "!(%s)".formatted(isUnset(holder));
        };
    }

    private String notNew() {
        return snippets.with("isUpdate", isUpdate())
                .with("countInObject", count("object", 0))
                .with("countInOld", count("oldObject", 0))
                .get("notNew");
    }

    private String willBeFilled(String holder) {
        return option.implied() == Option.Implied.PULL_POLICY
                ? "%s in namespaceObject.metadata.labels && v == %s"
                        .formatted(Cel.literal(Slot.fillLabel(option.name())), impliedPullPolicy(holder))
                : "false";
    }

    String impliedPullPolicy(String holder) {
        return snippets.with("image", at(holder, Option.imageBeside(site.path().leaf()), "''"))
                .with("alwaysPulled", Cel.literal(Option.ALWAYS_PULLED))
                .get("impliedPullPolicy");
    }

    String isUnset(String holder) {
        List<String> leaf = site.path().leaf();
        var conditions = new ArrayList<>(List.of(field(holder) + " == null"));
        if (leaf.size() > 1) {
            conditions.add(at(holder, leaf.subList(0, leaf.size() - 1), "null") + " != null");
        }
        if (site.legacy() != null) {
            conditions.add(at(holder, site.legacy().leaf(), "null") + " == null");
        }
        return String.join(" && ", conditions);
    }

    private String walk(String node, int run, String macro, UnaryOperator<String> atHolder) {
        if (isLast(run)) {
            return atHolder.apply(node);
        }
        String element = "e" + run;
        return "%s.%s(%s, %s)".formatted(list(node, run), macro, element, walk(element, run + 1, macro, atHolder));
    }

    /** How often the field holds {@code v}. */
    private String count(String node, int run) {
        if (isLast(run)) {
            return "((v == null ? %s : %s == v) ? 1 : 0)".formatted(isUnset(node), field(node));
        }
        return "%s.map(c%d, %s).sum()".formatted(list(node, run), run, count("c" + run, run + 1));
    }

    private String fault(String node, int run, Subject subject, String values) {
        Snippets here = snippets.with("path", Cel.literal(site.path().text(run)));
        if (isLast(run)) {
            return here.with("passes", fieldPasses(node, subject, values))
                    .with("field", field(node))
                    .with("notSet", site.unset() == Site.Unset.FILLED ? NOT_FILLED : "'not set'")
                    .get("fieldFault");
        }
        return here.with("list", list(node, run))
                .with("element", "e" + run)
                .with("fault", fault("e" + run, run + 1, subject, values))
                .get("listFault");
    }

    boolean isLast(int run) {
        return run == site.path().runs().size() - 1;
    }

    String list(String node, int run) {
        return at(node, site.path().runs().get(run), "[]");
    }

    String field(String holder) {
        return at(holder, site.path().leaf(), "null");
    }

    String key(String part) {
        return Cel.literal(option.slotOf(site).key(part));
    }

    /** Keys are quoted, never spliced in as names. {@code dyn} keeps the type checker from wanting names. */
    static String at(String node, List<String> keys, String ifAbsent) {
        return keys.isEmpty()
                ? node
                : keys.stream()
                        .map(key -> "[?" + Cel.literal(key) + "]")
                        .collect(joining("", "dyn(" + node + ")", ".orValue(dyn(" + ifAbsent + "))"));
    }
}
