package dev.tenantry.sandbox;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * How to start a sandbox. Begin with {@link #in(Path)}.
 *
 * @param kubernetesVersion null takes the installed programs whatever their version, or else installs the default
 * @param binDir searched for programs before PATH
 * @param chartValues each as for Helm's {@code --set}
 * @param operatorCommand what starts the operator, up to its arguments. Empty means this Java and its class path
 */
public record SandboxOptions(
        Path dir,
        @Nullable String kubernetesVersion,
        @Nullable Path binDir,
        List<String> chartValues,
        List<Path> chartValueFiles,
        List<String> operatorJvmFlags,
        List<String> operatorCommand,
        Consumer<String> progress) {

    public static final String DEFAULT_KUBERNETES_VERSION = "1.34.3";

    public SandboxOptions {
        dir = dir.toAbsolutePath().normalize();
        if (kubernetesVersion != null) {
            if (!kubernetesVersion.matches("v?\\d+\\.\\d+\\.\\d+")) {
                throw new SandboxException("'%s' is not a full Kubernetes version such as %s"
                        .formatted(kubernetesVersion, DEFAULT_KUBERNETES_VERSION));
            }
            kubernetesVersion = kubernetesVersion.replace("v", "");
        }
        chartValues = List.copyOf(chartValues);
        chartValueFiles = List.copyOf(chartValueFiles);
        operatorJvmFlags = List.copyOf(operatorJvmFlags);
        operatorCommand = List.copyOf(operatorCommand);
    }

    /** The defaults, with TENANTRY_KUBERNETES_VERSION and TENANTRY_BIN_DIR applied. */
    public static SandboxOptions in(Path dir) {
        return in(dir, System.getenv());
    }

    static SandboxOptions in(Path dir, Map<String, String> environment) {
        String version = environment.getOrDefault("TENANTRY_KUBERNETES_VERSION", "");
        String binDir = environment.getOrDefault("TENANTRY_BIN_DIR", "");
        return new SandboxOptions(
                dir,
                version.isEmpty() ? null : version,
                binDir.isEmpty() ? null : Path.of(binDir),
                List.of(),
                List.of(),
                List.of(),
                List.of(),
                line -> {});
    }

    public SandboxOptions withKubernetesVersion(String version) {
        return new SandboxOptions(
                dir, version, binDir, chartValues, chartValueFiles, operatorJvmFlags, operatorCommand, progress);
    }

    public SandboxOptions withBinDir(Path folder) {
        return new SandboxOptions(
                dir,
                kubernetesVersion,
                folder,
                chartValues,
                chartValueFiles,
                operatorJvmFlags,
                operatorCommand,
                progress);
    }

    public SandboxOptions withChartValues(List<String> sets) {
        return new SandboxOptions(
                dir, kubernetesVersion, binDir, sets, chartValueFiles, operatorJvmFlags, operatorCommand, progress);
    }

    public SandboxOptions withChartValueFiles(List<Path> files) {
        return new SandboxOptions(
                dir, kubernetesVersion, binDir, chartValues, files, operatorJvmFlags, operatorCommand, progress);
    }

    public SandboxOptions withOperatorJvmFlags(List<String> flags) {
        return new SandboxOptions(
                dir, kubernetesVersion, binDir, chartValues, chartValueFiles, flags, operatorCommand, progress);
    }

    public SandboxOptions withProgress(Consumer<String> listener) {
        return new SandboxOptions(
                dir,
                kubernetesVersion,
                binDir,
                chartValues,
                chartValueFiles,
                operatorJvmFlags,
                operatorCommand,
                listener);
    }

    public SandboxOptions withOperatorCommand(List<String> command) {
        return new SandboxOptions(
                dir, kubernetesVersion, binDir, chartValues, chartValueFiles, operatorJvmFlags, command, progress);
    }
}
