package dev.tenantry.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tenantry.sandbox.OperatorProcess;
import dev.tenantry.testing.Corpus;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;

final class Processes {
    private Processes() {}

    /** In MiB. */
    static long resident(long pid) {
        return status(pid, "VmRSS:");
    }

    /** The part of that which is no mapped file. */
    static long anonymous(long pid) {
        return status(pid, "RssAnon:");
    }

    static Duration processorTime(long pid) {
        return ProcessHandle.of(pid)
                .flatMap(process -> process.info().totalCpuDuration())
                .orElseThrow();
    }

    /** Work that writes nothing, such as an audit, would otherwise run on in the floor's turn. */
    static void awaitIdle(long pid) {
        BareClient.until(
                () -> {
                    Duration before = processorTime(pid);
                    LockSupport.parkNanos(TimeUnit.SECONDS.toNanos(1));
                    return processorTime(pid).minus(before).toMillis() < 50;
                },
                "the operator does not come to rest");
    }

    private static long status(long pid, String field) {
        return Corpus.read(Path.of("/proc/" + pid + "/status"))
                .lines()
                .filter(line -> line.startsWith(field))
                .mapToLong(line -> Long.parseLong(line.replaceAll("\\D", "")) / 1024)
                .sum();
    }

    /** The sum of the operator's series that start like this. */
    static double metric(OperatorProcess operator, String start) {
        try (InputStream in = operator.healthUrl().resolve("/metrics").toURL().openStream()) {
            return new String(in.readAllBytes(), UTF_8)
                    .lines()
                    .filter(line -> line.startsWith(start))
                    .mapToDouble(line -> Double.parseDouble(line.substring(line.lastIndexOf(' ') + 1)))
                    .sum();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
