package dev.tenantry.operator.replication;

import dev.tenantry.template.Effort;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/** Makes a tenant whose passes are costly rest between them, so that it cannot keep the operator's cores busy. */
final class Rests {
    private static final long COSTLY_STEPS = 500_000;
    private static final int REST_PER_WORK = 9;
    private static final Duration LONGEST_REST = Duration.ofSeconds(15);

    private final InstantSource clock;
    private final Map<String, Instant> until = new ConcurrentHashMap<>();

    Rests(InstantSource clock) {
        this.clock = clock;
    }

    Optional<Duration> left(String tenant) {
        Instant now = clock.instant();
        return Optional.ofNullable(until.computeIfPresent(tenant, (same, end) -> end.isAfter(now) ? end : null))
                .map(end -> Duration.between(now, end));
    }

    void worked(String tenant, Effort effort, Instant since) {
        if (effort.steps() > COSTLY_STEPS) {
            Instant now = clock.instant();
            Duration rest = Duration.between(since, now).multipliedBy(REST_PER_WORK);
            until.put(tenant, now.plus(Collections.min(List.of(rest, LONGEST_REST))));
        }
    }
}
