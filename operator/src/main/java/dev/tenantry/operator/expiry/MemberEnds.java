package dev.tenantry.operator.expiry;

import static java.util.Comparator.naturalOrder;
import static java.util.Objects.requireNonNullElse;

import dev.tenantry.api.Member;
import dev.tenantry.common.Outcome;
import dev.tenantry.model.namespace.ExpiryPlanner;
import dev.tenantry.model.tenant.AccessPlanner;
import dev.tenantry.model.tenant.ResolvedTenant;
import dev.tenantry.model.tenant.Subjects;
import dev.tenantry.operator.provisioning.Tenants;
import dev.tenantry.operator.wiring.Wiring;
import dev.tenantry.runtime.Platform;
import dev.tenantry.runtime.cache.Cache;
import dev.tenantry.runtime.controller.Controller;
import io.fabric8.kubernetes.api.model.rbac.RoleBinding;
import io.micrometer.core.instrument.Gauge;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/** Resolves a tenant anew when a member's time has passed. Provisioning then takes the access away. */
final class MemberEnds {
    private final Platform platform;
    private final Tenants tenants;
    private final Cache<RoleBinding> bindings;
    private final Controller timer;
    private final Controller notices;
    private final Map<String, List<Member>> warnedOf = new ConcurrentHashMap<>();

    private MemberEnds(Wiring wiring) {
        platform = wiring.platform();
        tenants = wiring.tenants();
        bindings = platform.caches().owned(RoleBinding.class);
        // Every replica's webhook must know who is no member any more.
        timer = platform.controllers().forKeys("member-expiry", this::end).onEveryReplica();
        notices = platform.controllers().forKeys("member-notices", this::warn);
    }

    static void declare(Wiring wiring) {
        var ends = new MemberEnds(wiring);
        Stream.of(ends.timer, ends.notices)
                .forEach(controller -> controller
                        .over(() -> ends.tenants.all().list().stream().flatMap(MemberEnds::ifTimed))
                        .watches(ends.tenants.all(), ResolvedTenant::revision, MemberEnds::ifTimed));
        Gauge.builder("tenantry.next.access.expiry.timestamp.seconds", ends::nextEnd)
                .description("The earliest end among the members who are still bound")
                .register(wiring.platform().meters());
    }

    private static Stream<String> ifTimed(ResolvedTenant tenant) {
        return tenant.temporaryMembers().limit(1).map(any -> tenant.name());
    }

    private Outcome end(String name) {
        Instant now = platform.clock().instant();
        if (ends(name).anyMatch(end -> !end.isAfter(now))) {
            tenants.refresh(name);
        }
        ends(name).min(naturalOrder()).ifPresent(next -> timer.wakeAfter(name, Duration.between(now, next)));
        return Outcome.DONE;
    }

    private Outcome warn(String name) {
        Instant horizon = platform.clock().instant().plus(ExpiryPlanner.NOTICE);
        Optional<ResolvedTenant> tenant = tenants.get(name);
        List<Member> soon = tenant.stream()
                .flatMap(ResolvedTenant::temporaryMembers)
                .filter(member -> !member.end().orElseThrow().isAfter(horizon))
                .toList();
        List<Member> told =
                requireNonNullElse(soon.isEmpty() ? warnedOf.remove(name) : warnedOf.put(name, soon), List.of());
        soon.stream()
                .filter(member -> !told.contains(member))
                .forEach(member -> platform.events()
                        .raise(
                                tenant.orElseThrow().stored(),
                                true,
                                "AccessExpiring",
                                "the access of " + Subjects.describe(Subjects.of(member)) + " ends at "
                                        + member.end().orElseThrow()));
        ends(name)
                .filter(end -> end.isAfter(horizon))
                .min(naturalOrder())
                .ifPresent(next -> notices.wakeAfter(name, Duration.between(horizon, next)));
        return Outcome.DONE;
    }

    private Stream<Instant> ends(String tenant) {
        return tenants.get(tenant).stream()
                .flatMap(ResolvedTenant::temporaryMembers)
                .flatMap(member -> member.end().stream());
    }

    private double nextEnd() {
        return tenants.all().list().stream()
                .flatMap(tenant -> Stream.concat(
                        tenant.temporaryMembers(),
                        tenant.ended().isEmpty() || !isOverdue(tenant) ? Stream.empty() : tenant.ended().stream()))
                .flatMap(member -> member.end().stream())
                .mapToDouble(Instant::getEpochSecond)
                .min()
                .orElse(Double.POSITIVE_INFINITY);
    }

    private boolean isOverdue(ResolvedTenant tenant) {
        return tenants.namespacesOf(tenant.name()).stream()
                .flatMap(namespace -> bindings.inNamespace(Cache.keyOf(namespace)).stream())
                .anyMatch(binding -> binding.getSubjects().stream()
                        .anyMatch(subject -> AccessPlanner.isOverdue(
                                tenant, subject, binding.getRoleRef().getName())));
    }
}
