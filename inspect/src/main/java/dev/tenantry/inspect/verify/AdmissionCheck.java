package dev.tenantry.inspect.verify;

import static java.util.Comparator.comparing;
import static java.util.stream.Collectors.groupingBy;

import dev.tenantry.model.tenant.ResolvedTenant;
import dev.tenantry.model.tenant.Subjects;
import io.fabric8.kubernetes.api.model.Namespace;
import io.fabric8.kubernetes.api.model.rbac.Subject;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Makes a tenant's attempts as dry runs, as one of its owners, and judges the answers. */
record AdmissionCheck(Snapshot cluster, OptionAttempts options, ClusterApi api) {
    static final String CORDON = "the namespace is cordoned";

    private record Result(Attempt attempt, Judgement verdict, String place, String answer) {}

    List<Finding> run(ResolvedTenant tenant) {
        var whole = Finding.About.by(tenant.name(), Area.admission, "dry-runs");
        Optional<Subject> chosen = tenant.spec().owners().stream()
                .min(comparing(owner -> Collections.disjoint(owner.clusterRoles(), List.of("admin", "cluster-admin"))))
                .map(Subjects::of);
        if (chosen.isEmpty()) {
            return List.of(
                    whole.notProven("the tenant has no owner to make the dry runs as", "Add one to spec.owners."));
        }
        if (api.isImpersonating()) {
            return List.of(whole.notProven(
                    "the dry runs impersonate an owner, which a caller who is impersonated cannot do",
                    "Run verify without --as, as someone who may impersonate the tenant's owners."));
        }
        Subject owner = chosen.get();
        var attempts = new Attempts(cluster, options, tenant);
        var results = new ArrayList<Result>();
        for (Attempt attempt : attempts.onOtherNamespaces()) {
            ClusterApi.Answer answer = api.dryRun(Actor.of(owner), attempt.write());
            if (answer.message().contains("cannot impersonate")) {
                return List.of(whole.notProven(
                        "the dry runs could not be made as " + Words.subject(owner) + ": " + answer.message(),
                        "Run verify as someone who may impersonate the tenant's owners and their groups."));
            }
            results.add(judge(attempt, "", answer, false));
        }
        for (Namespace namespace : cluster.tenancy().activeIn(tenant.name())) {
            for (Attempt attempt : attempts.in(namespace)) {
                results.add(judge(
                        attempt,
                        Tenancy.name(namespace),
                        api.dryRun(Actor.of(owner), attempt.write()),
                        tenant.spec().cordoned()));
            }
        }
        var alike = results.stream()
                .collect(groupingBy(
                        result -> List.of(
                                result.attempt().check(), result.attempt().action(), result.verdict()),
                        LinkedHashMap::new,
                        Collectors.toList()));
        return Stream.of(
                        alike.values().stream().map(together -> finding(tenant, owner, together)),
                        attempts.leftOpen().stream(),
                        new ImageCacheCheck(cluster, options, api).run(tenant, owner).stream())
                .flatMap(Function.identity())
                .toList();
    }

    /** The API server gives one refusal of several, so in a cordoned tenant the cordon's is as good as the expected one. */
    private static Result judge(Attempt attempt, String place, ClusterApi.Answer answer, boolean cordoned) {
        if (answer.ok()) {
            return new Result(
                    attempt, attempt.wasCorrectedIn(answer.body()) ? Judgement.PASSED : Judgement.FAILED, place, "");
        }
        String message = answer.message();
        boolean rightly =
                attempt.reasons().stream().anyMatch(message::contains) || (cordoned && message.contains(CORDON));
        return new Result(attempt, rightly ? Judgement.PASSED : Judgement.NOT_PROVEN, place, message);
    }

    private static Finding finding(ResolvedTenant tenant, Subject owner, List<Result> results) {
        Result first = results.get(0);
        Attempt attempt = first.attempt();
        var about = Finding.About.by(tenant.name(), Area.admission, attempt.check());
        String what = attempt.action()
                + (first.place().isEmpty()
                        ? ""
                        : ", in "
                                + Words.some(results.stream().map(Result::place).toList(), 5));
        String who = Words.subject(owner);
        return switch (first.verdict()) {
            case PASSED -> about.passed(who + " could not " + what);
            case FAILED -> about.failed(who + " could " + what, attempt.remedy());
            case NOT_PROVEN ->
                about.notProven(
                        who + " tried to " + what + ", and was stopped for another reason than the guard: "
                                + first.answer(),
                        "Clear that cause, so that the request reaches the guard, and run verify again.");
        };
    }
}
