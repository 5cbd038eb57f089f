package dev.tenantry.operator.audit;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import dev.tenantry.api.Guardrails;
import dev.tenantry.api.Keys;
import dev.tenantry.api.OptionType;
import dev.tenantry.api.TenantPolicy;
import dev.tenantry.api.TenantPolicyStatus;
import dev.tenantry.api.TenantStatus;
import dev.tenantry.api.TenantryResource;
import dev.tenantry.api.Violations;
import dev.tenantry.api.Waiver;
import dev.tenantry.common.Outcome;
import dev.tenantry.model.admission.Rules;
import dev.tenantry.model.audit.Audit;
import dev.tenantry.model.audit.Breach;
import dev.tenantry.model.definitions.Definitions;
import dev.tenantry.model.tenant.ResolvedTenant;
import dev.tenantry.operator.provisioning.AuditCounts;
import dev.tenantry.operator.provisioning.Observations;
import dev.tenantry.operator.provisioning.Provisioning;
import dev.tenantry.operator.provisioning.TenantPart;
import dev.tenantry.operator.wiring.Wiring;
import dev.tenantry.runtime.Platform;
import dev.tenantry.runtime.cache.Store;
import dev.tenantry.runtime.client.ApiReader;
import dev.tenantry.runtime.controller.Controller;
import io.fabric8.kubernetes.api.model.Namespace;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Audits at intervals, and soon after a rule has changed. It publishes counts and reports. */
public final class AuditFeature implements TenantPart {
    private static final Logger LOG = LoggerFactory.getLogger(AuditFeature.class);
    private static final String JOB = "audit";
    private static final Duration GATHER = Duration.ofSeconds(2);

    /** However often rules change, it rests this many times as long as it works. */
    private static final int REST = 10;

    private static final List<Class<? extends TenantryResource<?, ?>>> KINDS =
            List.of(OptionType.class, Guardrails.class, Waiver.class);

    private final Platform platform;
    private final Duration interval;
    private final AuditCounts counts;
    private final Controller controller;
    private final Provisioning provisioning;

    private volatile Duration pause = GATHER;
    private volatile boolean rulesChanged;
    private Instant due = Instant.MIN;
    private Duration tookBefore = Duration.ZERO;
    private List<String> notJudged = List.of();

    private AuditFeature(Wiring wiring) {
        platform = wiring.platform();
        interval = wiring.settings().auditInterval;
        provisioning = wiring.provisioning();
        counts = provisioning.audited();
        controller = wiring.controllers().forJob(JOB, this::auditIfDue);
        KINDS.forEach(platform.caches()::all);

        platform.caches()
                .all(TenantPolicy.class)
                .onChange(policy -> policy.reported().map(TenantPolicyStatus::conditions), policy -> soon());
        platform.caches().all(Guardrails.class).onSpecChange(guardrails -> soon());
        wiring.provisioning().waivers().onChange(waiver -> soon());
        // A new namespace has nothing in it yet.
        platform.caches().all(Namespace.class).onTransition((before, after) -> {
            if (before != null
                    && after != null
                    && Rules.isProvisioned(before)
                    && !(before.getMetadata()
                                    .getAnnotations()
                                    .equals(after.getMetadata().getAnnotations())
                            && before.getMetadata()
                                    .getLabels()
                                    .equals(after.getMetadata().getLabels()))) {
                soon();
            }
        });
    }

    public static void declare(Wiring wiring) {
        if (!wiring.settings().auditInterval.isZero()) {
            wiring.provisioning().addToTenants(new AuditFeature(wiring));
        }
    }

    @Override
    public void observe(ResolvedTenant tenant, Observations status) {
        status.violations(AuditCounts.toShow(
                counts.ofTenants.get(tenant.name()), tenant.reported().map(TenantStatus::violations)));
    }

    private void soon() {
        rulesChanged = true;
        controller.wakeAfter(JOB, pause);
    }

    private Outcome auditIfDue() {
        Instant start = platform.clock().instant();
        // Half of the namespaces would be judged by rules that are about to go.
        if (!start.isBefore(due) || (rulesChanged && !provisioning.isRollingOut())) {
            rulesChanged = false;
            due = Instant.MIN; // A failure is tried again.
            audit(start.truncatedTo(ChronoUnit.SECONDS));
            // One slow audit, such as the first with all its classes to load, says little about the next.
            Duration took = Duration.between(start, platform.clock().instant());
            pause = Collections.max(
                    List.of(GATHER, Collections.min(List.of(took, tookBefore)).multipliedBy(REST)));
            tookBefore = took;
            due = platform.clock().instant().plus(interval);
        }
        controller.wakeAfter(
                JOB, rulesChanged ? pause : Duration.between(platform.clock().instant(), due));
        return Outcome.DONE;
    }

    private void audit(Instant now) {
        var cluster = new ApiReader(platform.raw(), platform.discovery());
        List<Namespace> namespaces = platform.caches().all(Namespace.class).list().stream()
                .filter(namespace -> Keys.tenantOf(namespace).isPresent() && !namespace.isMarkedForDeletion())
                .toList();
        var all = new Definitions(
                KINDS.stream()
                        .flatMap(kind -> platform.caches().all(kind).list().stream())
                        .toList(),
                Definitions.InUse.NOTHING,
                now);
        List<Audit.Offender> offenders = List.of();
        if (!namespaces.isEmpty()) {
            Audit audit = Audit.of(
                    cluster, all, provisioning.tenants().all().list(), namespaces, false, platform.installation());
            offenders = audit.offenders();
            audit.notJudged().stream()
                    .filter(what -> !notJudged.contains(what))
                    .forEach(what -> LOG.warn("The audit cannot judge {}", what));
            notJudged = audit.notJudged();
        }
        publish(
                        counts.ofTenants,
                        provisioning.tenants().all().keys(),
                        offenders.stream().map(Audit.Offender::tenant),
                        now)
                .forEach(provisioning::reportOn);
        publish(
                        counts.ofPolicies,
                        platform.caches().all(TenantPolicy.class).keys(),
                        offenders.stream()
                                .flatMap(offender -> offender.breaches().stream()
                                        .filter(breach -> breach.source() == Breach.Source.policy)
                                        .map(Breach::name)
                                        .distinct()),
                        now)
                .forEach(counts::announce);
        new Reports(platform, cluster).write(offenders);
    }

    /** {@code blamed} has a name once for each object that counts against it. Returns the names whose count is new. */
    private static List<String> publish(
            Store<Violations> store, Collection<String> names, Stream<String> blamed, Instant now) {
        Map<String, Long> counted = blamed.collect(groupingBy(name -> name, counting()));
        Set<String> present = Set.copyOf(names);
        store.keys().stream().filter(name -> !present.contains(name)).forEach(name -> store.set(name, null));
        ToIntFunction<String> count = name -> counted.getOrDefault(name, 0L).intValue();
        List<String> changed = names.stream()
                .filter(name -> store.get(name)
                        .filter(earlier -> earlier.count() == count.applyAsInt(name))
                        .isEmpty())
                .toList();
        changed.forEach(name -> store.set(name, new Violations(count.applyAsInt(name), now.toString())));
        return changed;
    }
}
