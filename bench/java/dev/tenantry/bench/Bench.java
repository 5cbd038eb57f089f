package dev.tenantry.bench;

import dev.tenantry.sandbox.Sandbox;
import dev.tenantry.sandbox.SandboxOptions;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "bench/run",
        mixinStandardHelpOptions = true,
        showDefaultValues = true,
        description =
                "Measures Tenantry beside a floor from the same run, each scenario on a control plane of its own.")
public final class Bench implements Callable<Integer> {
    enum Name {
        provisioning,
        admission,
        replication,
        guardrails,
        registry,
        quota,
        verify
    }

    @Parameters(paramLabel = "SCENARIO", description = "Any of ${COMPLETION-CANDIDATES}. Default: all.")
    private List<Name> names = List.of(Name.values());

    @Option(names = "--tenants", description = "How many tenants, of five namespaces each, are provisioned.")
    private int tenants = 200;

    @Option(names = "--rest", description = "For how many seconds writes at rest are counted.")
    private int restSeconds = 60;

    public static void main(String[] args) {
        System.exit(new CommandLine(new Bench()).execute(args));
    }

    @Override
    public Integer call() throws Exception {
        var table = new Table();
        for (Name name : names) {
            Path dir = Path.of("target", "bench", name + "-" + System.currentTimeMillis())
                    .toAbsolutePath();
            System.err.println("Measuring " + name + " in " + dir);
            try (var sandbox = Sandbox.start(SandboxOptions.in(dir));
                    var client = new BareClient(sandbox.controlPlane())) {
                switch (name) {
                    case verify -> new VerifyBench(client, table).run(tenants);
                    case quota -> new QuotaBench(client, table).run();
                    case registry -> new RegistryBench(sandbox, client, table).run();
                    case guardrails -> new GuardrailsBench(client, table).run();
                    case replication -> new ReplicationBench(sandbox, client, table).run();
                    case admission -> new AdmissionBench(client, table).run();
                    case provisioning ->
                        new ProvisioningBench(sandbox, client, table).run(tenants, Duration.ofSeconds(restSeconds));
                }
            }
        }
        table.print(System.out);
        return 0;
    }
}
