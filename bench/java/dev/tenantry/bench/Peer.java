package dev.tenantry.bench;

import io.fabric8.kubernetes.client.Config;
import java.nio.file.Path;
import picocli.CommandLine;

/** Another project's controller, on a control plane that the benchmark may fill and break. */
record Peer(Path kubeconfig, long pid) {
    static Peer parse(String kubeconfigAndPid) {
        int comma = kubeconfigAndPid.lastIndexOf(',');
        if (comma < 0) {
            throw new CommandLine.TypeConversionException("expected KUBECONFIG,PID");
        }
        return new Peer(
                Path.of(kubeconfigAndPid.substring(0, comma)), Long.parseLong(kubeconfigAndPid.substring(comma + 1)));
    }

    BareClient client(String... groups) {
        return new BareClient(Config.fromKubeconfig(kubeconfig.toFile()), groups);
    }

    String resident() {
        return Processes.resident(pid) + " MiB";
    }

    void kill() {
        ProcessHandle process = ProcessHandle.of(pid).orElseThrow();
        process.destroyForcibly();
        process.onExit().join();
    }
}
