package dev.tenantry.cli;

import static java.util.stream.Collectors.joining;

import dev.tenantry.api.Json;
import dev.tenantry.api.Keys;
import dev.tenantry.api.OptionRule;
import dev.tenantry.api.TenantPolicySpec;
import dev.tenantry.model.admission.Rules;
import dev.tenantry.model.policy.CompiledRules;
import dev.tenantry.model.policy.Rule;
import io.fabric8.kubernetes.api.model.Namespace;
import io.fabric8.kubernetes.api.model.ObjectMeta;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

@Command(
        name = "options",
        description = "Shows each option's rule in a namespace, and the policy that it comes from.",
        footer = {"%nExamples:", "  tenantry options -n solar-prod", "  tenantry options -n solar-prod -o json"})
@SuppressWarnings("NullAway.Init") // picocli fills the fields
final class OptionsCommand implements Callable<Integer> {
    @Spec
    private CommandSpec spec;

    @Mixin
    private ClusterFlags cluster;

    @Mixin
    private OutputFlags output;

    private record Verification(
            String namespace, String tenant, @Nullable String environment, List<Rule> options) {}

    /** Reads only the Namespace, which tenants may, and which holds the very rules that are enforced. */
    @Override
    public Integer call() {
        Namespace namespace = cluster.withTenantry(ClusterFlags::namespaceOf);
        ObjectMeta metadata = namespace.getMetadata();
        Optional<String> tenant = Keys.tenantOf(namespace);
        if (tenant.isEmpty() || !Rules.isProvisioned(namespace)) {
            spec.commandLine()
                    .getErr()
                    .println("namespace \"" + metadata.getName() + "\" "
                            + (tenant.isEmpty()
                                    ? "belongs to no tenant, so no TenantPolicy governs it"
                                    : "is not set up yet"));
            return Main.NO;
        }
        List<Rule> rules = CompiledRules.read(metadata.getAnnotations()).stream()
                .map(rule -> rule.at(Instant.now()))
                .toList();
        var rows = new ArrayList<List<String>>();
        rows.add(List.of("OPTION", "PROVIDER", "MODE", "POLICY", "DEFAULT", "VALUES"));
        rules.forEach(rule -> rows.add(row(rule)));
        output.print(
                spec.commandLine().getOut(),
                new Verification(
                        metadata.getName(), tenant.get(), metadata.getLabels().get(Keys.ENVIRONMENT), rules),
                rows);
        return Main.FINE;
    }

    private static List<String> row(Rule rule) {
        String mode = Json.MAPPER.convertValue(rule.mode(), String.class);
        boolean softened = rule.mode().restricts() && rule.enforcement() == TenantPolicySpec.Enforcement.Warn;
        String values = Stream.of(
                        rule.values().stream().map(OptionsCommand::shown),
                        rule.patterns().stream().map(pattern -> "/" + pattern + "/"),
                        rule.alwaysAllow().stream().map(value -> shown(value) + " (always)"),
                        rule.waivers().stream()
                                .flatMap(waived -> waived.values().stream()
                                        .map(value -> shown(value) + " (Waiver " + waived.name() + ", until "
                                                + waived.expires() + ")")))
                .flatMap(Function.identity())
                .collect(joining(", "));
        return List.of(
                rule.option(),
                shown(rule.provider()),
                mode + (rule.onTrial() ? " (trial)" : softened ? " (warn)" : ""),
                shown(rule.policy()),
                shown(rule.defaultValue()),
                (values.isEmpty()
                                ? (rule.mode().restricts() ? "none" : "any")
                                : (rule.mode() == OptionRule.Mode.DENY_LIST ? "all but " : "") + values)
                        + (rule.reason() == null ? "" : ": " + Json.write(rule.reason())));
    }

    /** Quotes whatever could be taken for a separator. */
    private static String shown(@Nullable String value) {
        return value == null ? "-" : value.matches("[\\w.:/@*-]+") ? value : Json.write(value);
    }
}
