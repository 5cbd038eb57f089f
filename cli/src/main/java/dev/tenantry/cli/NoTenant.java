package dev.tenantry.cli;

import dev.tenantry.inspect.Printable;
import dev.tenantry.inspect.overview.Self;
import picocli.CommandLine.Model.CommandSpec;

/** Says why a caller who may not list Tenants can read none by name either. */
final class NoTenant {
    static final String SETTING = "the chart's operator.tenantsReadTheirOwn";

    private NoTenant() {}

    /** Only an owner with self-service can tell that the setting is off. For them the question cannot be answered. */
    static int explain(Self self, CommandSpec command) {
        String line = reason(self) + ", or check a namespace that you know: "
                + command.root().name() + " namespaces -n NAME";
        if (self.hasSelfService()) {
            throw new IllegalStateException(line);
        }
        command.commandLine().getErr().println(line);
        return Main.NO;
    }

    static String reason(Self self) {
        String cause = self.hasSelfService()
                ? "owns a tenant but may not read it, as when " + SETTING
                        + " is off; ask a platform admin to turn that on"
                : "may read no Tenant: they are no owner or member of one, or " + SETTING
                        + " is off; ask a platform admin";
        return Printable.line("\"" + self.name() + "\" " + cause);
    }
}
