package dev.tenantry.inspect.lint;

import static java.util.stream.Collectors.toSet;

import dev.tenantry.api.GlobalTenantResource;
import dev.tenantry.api.Guardrails;
import dev.tenantry.api.NetworkLink;
import dev.tenantry.api.OptionType;
import dev.tenantry.api.RegistryBinding;
import dev.tenantry.api.Tenant;
import dev.tenantry.api.TenantClass;
import dev.tenantry.api.TenantPolicy;
import dev.tenantry.api.TenantResource;
import dev.tenantry.api.Waiver;
import dev.tenantry.common.Installation;
import dev.tenantry.common.Preset;
import dev.tenantry.model.definitions.Definitions;
import dev.tenantry.model.policy.BuiltInOptions;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/**
 * What is wrong with some manifests.
 *
 * @param checked how many objects are of Tenantry's kinds
 * @param skipped how many are of others
 * @param notChecked what only a cluster can tell
 */
public record Lint(List<LintFinding> findings, int checked, int skipped, List<String> notChecked) {
    /** Where the chart puts the operator unless it is told otherwise. */
    public static final String USUAL_NAMESPACE = "tenantry-system";

    public static final Installation USUAL_INSTALLATION = Installation.usual(USUAL_NAMESPACE, Preset.NONE);

    /**
     * Checks each object of the files.
     *
     * @param all the files' objects, and any others that they may refer to
     * @param partial whether there may be yet others
     */
    public static Lint of(OwnManifests files, Definitions all, Installation installation, boolean partial) {
        var findings = new LinkedHashSet<>(files.findings());
        var notChecked = new TreeSet<String>();
        Set<String> refused = files.refused().stream()
                .map(manifest -> manifest.kind() + "/" + manifest.name())
                .collect(toSet());
        // A file that is not YAML may hold anything.
        boolean unreadable =
                findings.stream().anyMatch(finding -> finding.object().isEmpty());
        var tenants = new TenantLint(all, installation);
        for (OwnManifests.Entry entry : files.entries()) {
            var notes = new Notes(
                    entry.manifest(), all, refused::contains, partial || unreadable, findings::add, notChecked::add);
            if (entry.object() instanceof Tenant tenant) {
                tenants.check(tenant, notes);
            } else if (entry.object() instanceof TenantClass shared) {
                tenants.check(shared, notes);
            } else if (entry.object() instanceof NetworkLink link) {
                tenants.check(link, notes);
            } else if (entry.object() instanceof TenantPolicy policy) {
                new PolicyLint(all).check(policy, notes);
            } else if (entry.object() instanceof Waiver waiver) {
                new PolicyLint(all).check(waiver, notes);
            } else if (entry.object() instanceof GlobalTenantResource replication) {
                new ReplicationLint(all).check(replication, notes);
            } else if (entry.object() instanceof TenantResource replication) {
                new ReplicationLint(all).check(TenantResource.class, replication, notes);
            } else if (entry.object() instanceof RegistryBinding binding) {
                new ReplicationLint(all).check(binding, notes);
            } else if (entry.object() instanceof Guardrails guardrails) {
                new GuardrailLint(installation).check(guardrails, notes);
            } else if (entry.object() instanceof OptionType type && !BuiltInOptions.isCustom(type)) {
                notes.warning("metadata.name: this is a built-in option, which an OptionType cannot change");
            }
            notes.unchecked("whether whoever applies the files may do so");
        }
        return new Lint(
                findings.stream().sorted(LintFinding.BY_PLACE).toList(),
                files.entries().size() + files.refused().size(),
                files.foreign().size(),
                List.copyOf(notChecked));
    }

    public long count(LintFinding.Severity severity) {
        return findings.stream()
                .filter(finding -> finding.severity() == severity)
                .count();
    }

    public boolean passes() {
        return count(LintFinding.Severity.error) == 0;
    }
}
