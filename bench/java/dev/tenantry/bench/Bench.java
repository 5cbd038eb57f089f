package dev.tenantry.bench;

import dev.tenantry.image.UnpackedImage;
import dev.tenantry.sandbox.Sandbox;
import dev.tenantry.sandbox.SandboxOptions;
import java.nio.file.Path;
import java.time.Duration;
import java.time.LocalTime;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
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
        admission,
        console,
        fills,
        fleet,
        gateway,
        guardrails,
        network,
        quota,
        replication,
        registry,
        verify,
        neighbours,
        start,
        scale
    }

    @Parameters(
            paramLabel = "SCENARIO",
            description = "Any of ${COMPLETION-CANDIDATES}. Default: all. Peers are measured first, in the same run.")
    private List<Name> names = List.of();

    @Option(
            names = "--tenants",
            description = "How many tenants, of five namespaces each, are provisioned. A fifth as many are verified.")
    private int tenants = 1000;

    @Option(names = "--peer-tenants", description = "How many of them Capsule gets.")
    private int peerTenants = 200;

    @Option(names = "--rest", description = "For how many seconds writes at rest are counted.")
    private int restSeconds = 60;

    @Option(names = "--jvm", description = "A flag for the operator's JVM, such as a flight recording. Repeatable.")
    private List<String> jvmFlags = new ArrayList<>();

    @Option(
            names = "--capsule",
            paramLabel = "KUBECONFIG,PID",
            description = "Also measures a running Capsule, and kills it. Its control plane is left unusable.")
    private Peer capsule;

    @Option(
            names = "--gatekeeper",
            paramLabel = "KUBECONFIG,PID",
            description = "The same for a Gatekeeper that was started as docs/performance.md says.")
    private Peer gatekeeper;

    @Option(
            names = "--capsule-proxy",
            arity = "2",
            paramLabel = "KUBECONFIG URL",
            hideParamSyntax = true,
            description = "Also measures a running capsule-proxy, on a control plane with Capsule.")
    private List<String> capsuleProxy;

    private final Table table = new Table();
    private boolean failed;

    private interface Scenario {
        void run() throws Exception;
    }

    public static void main(String[] args) {
        System.exit(new CommandLine(new Bench())
                .registerConverter(Peer.class, Peer::parse)
                .execute(args));
    }

    @Override
    public Integer call() throws Exception {
        if (capsule != null) {
            // Before its proxy gives it work.
            table.figure("Capsule: resident memory when idle", capsule.resident(), "", "");
        }
        if (gatekeeper != null) {
            attempt("Gatekeeper", () -> {
                try (var client = gatekeeper.client()) {
                    new GatekeeperBench(gatekeeper, client, table).run();
                }
            });
        }
        if (capsuleProxy != null) {
            attempt("capsule-proxy", () -> {
                try (var client = new Peer(Path.of(capsuleProxy.get(0)), 0).client()) {
                    new CapsuleProxyBench(client, capsuleProxy.get(1), table).run();
                }
            });
        }
        if (capsule != null) {
            attempt("Capsule", () -> {
                try (var client = capsule.client(CapsuleBench.USERS)) {
                    new CapsuleBench(capsule, client, table).run(peerTenants);
                }
            });
        }
        List<String> operator = UnpackedImage.of(
                        Path.of("target/jib-image.tar"), Path.of("target/bench/image-" + System.currentTimeMillis()))
                .command(List.of());
        for (Name name : names.isEmpty() ? List.of(Name.values()) : names) {
            attempt(name.name(), () -> measure(name, operator));
        }
        table.print(System.out);
        return failed ? 1 : 0;
    }

    /** A whole run takes more than an hour, so one scenario's failure does not end it. */
    private void attempt(String name, Scenario scenario) {
        System.err.println("Measuring " + name + " at " + LocalTime.now(ZoneOffset.UTC));
        try {
            scenario.run();
        } catch (Exception e) {
            failed = true;
            table.figure(name, "FAILED", "", "");
            e.printStackTrace(System.err);
        }
    }

    private void measure(Name name, List<String> operator) throws Exception {
        Path dir = Path.of("target", "bench", name + "-" + System.currentTimeMillis())
                .toAbsolutePath();
        Function<Path, Sandbox> fresh = folder -> Sandbox.start(
                SandboxOptions.in(folder).withOperatorCommand(operator).withOperatorJvmFlags(jvmFlags));
        Supplier<Sandbox> another = () -> fresh.apply(Path.of(dir + "-floor"));
        try (var sandbox = fresh.apply(dir);
                var client = new BareClient(sandbox.controlPlane().adminConfig())) {
            switch (name) {
                case verify -> new VerifyBench(client, table).run(tenants / 5);
                case fleet -> new FleetBench(sandbox, client, table, dir).run(tenants);
                case console -> new ConsoleBench(sandbox, client, table).run(tenants);
                case fills -> new FillBench(sandbox, client, table).run();
                case gateway -> new GatewayBench(sandbox, client, table, dir).run(jvmFlags);
                case network -> withTwin(another, twin -> new NetworkBench(client, twin, table).run());
                case quota -> new QuotaBench(client, table).run();
                case registry -> withTwin(another, twin -> new RegistryBench(sandbox, client, twin, table).run());
                case guardrails -> withTwin(another, twin -> new GuardrailsBench(client, twin, table).run());
                case replication -> withTwin(another, twin -> new ReplicationBench(client, twin, table).run());
                case admission -> new AdmissionBench(sandbox, client, table).run();
                case neighbours -> new NeighboursBench(sandbox, client, table).run();
                case start -> new StartBench(sandbox, table, Path.of(dir + "-first-release")).run();
                case scale ->
                    withTwin(
                            another,
                            twin -> new ScaleBench(sandbox, client, twin, table)
                                    .run(tenants, Duration.ofSeconds(restSeconds)));
            }
        }
    }

    private static void withTwin(Supplier<Sandbox> another, Consumer<Twin> scenario) {
        try (var twin = new Twin(another.get())) {
            scenario.accept(twin);
        }
    }
}
