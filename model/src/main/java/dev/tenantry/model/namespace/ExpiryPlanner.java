package dev.tenantry.model.namespace;

import dev.tenantry.api.Keys;
import dev.tenantry.api.TenantNamespace;
import dev.tenantry.model.tenant.BirthMarks;
import dev.tenantry.model.tenant.ResolvedTenant;
import io.fabric8.kubernetes.api.model.Namespace;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Decides about a namespace's end. Only an end that the operator has seen coming is carried out at once. */
public record ExpiryPlanner(Duration grace) {
    /** The longest notice that an Event gives. */
    public static final Duration NOTICE = Duration.ofDays(1);

    public sealed interface Step {}

    /** It has no end, or none for now. */
    public record Leave() implements Step {}

    public record Unmark(List<String> keys) implements Step {}

    /** {@code warns} says that the notice has begun. */
    public record Await(Instant end, Instant next, boolean warns) implements Step {}

    public record Postpone(Instant until) implements Step {}

    public record Delete() implements Step {}

    /** {@code seenComing} says that an earlier step for it was to wait, by this process and on a steady clock. */
    public Step plan(Namespace namespace, Optional<ResolvedTenant> tenant, boolean seenComing, Instant now) {
        Map<String, String> annotations = namespace.getMetadata().getAnnotations();
        if (!annotations.containsKey(Keys.MADE_IN) || namespace.isMarkedForDeletion()) {
            return new Leave();
        }
        if (!BirthMarks.hold(namespace)) {
            return new Unmark(BirthMarks.KEYS);
        }
        Optional<TenantNamespace> place = tenant.filter(
                        found -> found.specProblem().isEmpty() && !found.isMarkedForDeletion())
                .map(found -> found.place(namespace))
                .filter(found -> !found.inUnknownEnvironment());
        if (place.isEmpty() || !annotations.containsKey(Keys.EXPIRES_AT)) {
            return new Leave();
        }
        if (place.get().lifetime().isEmpty()
                || place.get().spec().declared(place.get().name()).isPresent()) {
            return new Unmark(List.of(Keys.EXPIRES_AT));
        }
        Duration notice =
                Collections.min(List.of(NOTICE, place.get().lifetime().get().dividedBy(4)));
        return BirthMarks.endOf(namespace)
                .filter(any -> !tenant.get().isCordoned())
                .<Step>map(end -> {
                    if (end.isAfter(now)) {
                        boolean warns = !end.minus(notice).isAfter(now);
                        return new Await(end, warns ? end : end.minus(notice), warns);
                    }
                    return seenComing
                            ? new Delete()
                            : new Postpone(now.plus(grace).truncatedTo(ChronoUnit.SECONDS));
                })
                .orElseGet(Leave::new);
    }
}
