package dev.tenantry.inspect.overview;

import static java.util.Comparator.comparing;

import dev.tenantry.api.Guardrails;
import dev.tenantry.api.Keys;
import dev.tenantry.api.OptionType;
import dev.tenantry.api.TenantryResource;
import dev.tenantry.api.Waiver;
import dev.tenantry.common.ClusterReader;
import dev.tenantry.common.ObjectKey;
import dev.tenantry.inspect.lint.Lint;
import dev.tenantry.model.audit.Audit;
import dev.tenantry.model.audit.Breach;
import dev.tenantry.model.audit.ReportPlanner;
import dev.tenantry.model.definitions.Definitions;
import java.time.Instant;
import java.util.ArrayList;
import java.util.stream.Stream;

/** Audits some tenants, as far as the caller may read their objects and the rules. */
public final class LiveAudit {
    private static final String NO_GUARDRAILS =
            "guardrails, as they and their Waivers may not be listed; the report in each namespace has them";

    private LiveAudit() {}

    public static Audit of(ClusterReader cluster, ReadableFleet fleet) {
        var unread = new ArrayList<String>();
        var objects = new ArrayList<TenantryResource<?, ?>>();
        cluster.all(OptionType.class).ifPresent(objects::addAll);
        cluster.all(Guardrails.class)
                .flatMap(guardrails ->
                        cluster.all(Waiver.class).map(waivers -> Stream.concat(guardrails.stream(), waivers.stream())))
                .ifPresentOrElse(found -> found.forEach(objects::add), () -> unread.add(NO_GUARDRAILS));
        fleet.gap().ifPresent(unread::add);
        Audit audit = Audit.of(
                cluster,
                new Definitions(objects, Definitions.InUse.NOTHING, Instant.now()),
                fleet.tenants(),
                fleet.namespaces(),
                fleet.whole(),
                Lint.USUAL_INSTALLATION);
        return new Audit(
                audit.offenders(),
                Stream.concat(unread.stream(), audit.notJudged().stream()).toList());
    }

    /** For those who may not judge guardrails, adds what the operator's last reports say of them. */
    public static Audit withReports(Audit audit, ClusterReader cluster, ReadableFleet fleet) {
        var offenders = new ArrayList<>(audit.offenders());
        if (audit.notJudged().contains(NO_GUARDRAILS)) {
            ReportPlanner.servedBy(cluster).stream()
                    .limit(1)
                    .forEach(type -> fleet.namespaces()
                            .forEach(namespace -> cluster.get(
                                    new ObjectKey(type, namespace.getMetadata().getName(), ReportPlanner.NAME),
                                    report -> offenders.addAll(ReportPlanner.guardrailsIn(
                                            report, Keys.tenantOf(namespace).orElse(""))))));
        }
        return new Audit(
                offenders.stream()
                        .sorted(comparing(offender -> !offender.refused()))
                        .toList(),
                audit.notJudged());
    }

    /** What mends a breach. Its message already names the field and what is allowed. */
    public static String fixFor(Breach breach) {
        return switch (breach.source()) {
            case policy -> "Choose a value that the rule allows, or ask a platform admin for a Waiver.";
            case guardrail ->
                "Change what the message names, or ask a platform admin to waive the guardrail " + breach.name() + ".";
            case tenant -> "Change the object to fit the tenant's settings, or ask a platform admin to change those.";
            case podSecurity ->
                switch (breach.rule()) {
                    case "privilege escalation" ->
                        "Set securityContext.allowPrivilegeEscalation: false in each container.";
                    case "a container without runAsNonRoot" -> "Set securityContext.runAsNonRoot: true in the Pod.";
                    case "a container without a seccompProfile" ->
                        "Set securityContext.seccompProfile.type: RuntimeDefault in the Pod.";
                    case "capabilities that are not dropped" ->
                        "Set securityContext.capabilities.drop: [ALL] in each container.";
                    default -> "Take that out of the Pod or its template.";
                };
        };
    }
}
