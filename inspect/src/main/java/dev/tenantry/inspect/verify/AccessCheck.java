package dev.tenantry.inspect.verify;

import static java.util.stream.Collectors.toSet;

import dev.tenantry.api.TenantSpec;
import dev.tenantry.model.tenant.Subjects;
import io.fabric8.kubernetes.api.model.rbac.Subject;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Finds who can act outside their tenant. Asking about every pair of tenants would not scale, so the bindings say
 * where to look, and the API server says whether it is so. A fixed set of further questions for each identity covers
 * what other authorizers allow.
 */
final class AccessCheck {
    private static final int RIGHTS_SHOWN = 3;

    /** A binding that gives one tenant's subject something outside that tenant. */
    private record Crossing(Grant grant, Subject subject, Finding.About about) {}

    private record Question(Right right, @Nullable String namespace) {}

    private final Snapshot cluster;
    private final Identities identities;
    private final Authorizer authorizer;

    AccessCheck(Snapshot cluster, Authorizer authorizer) {
        this.cluster = cluster;
        this.identities = new Identities(cluster.tenancy(), cluster.grants());
        this.authorizer = authorizer;
    }

    List<Finding> run(List<String> tenants, Workers workers) {
        List<Crossing> crossings = cluster.grants().stream()
                .flatMap(grant -> grant.subjects().stream().flatMap(subject -> crossing(grant, subject).stream()))
                .filter(crossing -> tenants.stream().anyMatch(crossing.about()::concerns))
                .toList();
        List<Finding> bound = workers.each(
                "access, bindings",
                crossings,
                crossing -> confirm(crossing).stream().toList());
        Set<String> explained = Stream.concat(
                        crossings.stream().map(Crossing::grant),
                        cluster.grants().stream()
                                .filter(grant -> grant.byPlatform()
                                        && grant.subjects().stream().anyMatch(Identities::isEveryone)))
                .map(Grant::asReason)
                .collect(toSet());
        List<Finding> asked = workers.each("access, tenants", tenants, tenant -> {
            List<Finding> found = identities.of(tenant).stream()
                    .flatMap(subject -> ask(tenant, subject, explained).stream())
                    .distinct()
                    .toList();
            return found.isEmpty() && bound.stream().noneMatch(finding -> finding.concerns(tenant))
                    ? List.of(
                            Finding.About.by(tenant, Area.access, "confined")
                                    .passed(
                                            "its people and ServiceAccounts can read no Secret and write nothing in another tenant or the system, and no other tenant's can in it"))
                    : found;
        });
        return Stream.of(bound.stream(), asked.stream(), shared(tenants))
                .flatMap(Function.identity())
                .toList();
    }

    private Optional<Crossing> crossing(Grant grant, Subject subject) {
        List<String> tenants = identities.tenantsOf(subject);
        String namespace = grant.namespace();
        Optional<Finding.About> about = namespace == null
                ? Optional.of(about("cluster-wide", tenants, Finding.ALL, Finding.SYSTEM))
                : identities
                        .holderOf(namespace)
                        .filter(holder -> !identities.homesOf(subject).contains(holder))
                        .map(holder -> about(
                                holder.equals(Finding.SYSTEM) ? "system-namespace" : "cross-tenant",
                                tenants.stream()
                                        .filter(tenant -> !tenant.equals(holder))
                                        .toList(),
                                holder));
        return about.filter(found -> !found.from().isEmpty()
                        && grant.dangerousRights().findAny().isPresent())
                .map(found -> new Crossing(grant, subject, found));
    }

    private Optional<Finding> confirm(Crossing crossing) {
        Grant grant = crossing.grant();
        String who = who(crossing.subject(), crossing.about().from());
        var held = new ArrayList<String>();
        for (Right right : grant.dangerousRights().limit(Right.NOTORIOUS.size()).toList()) {
            var decision = authorizer.review(Actor.of(crossing.subject()), right, grant.namespace());
            if (decision.verdict() == Judgement.NOT_PROVEN) {
                return Optional.of(unanswered(
                        crossing.about(), grant.object() + " seems to let " + who + " " + right + ", but ", decision));
            }
            if (decision.verdict() == Judgement.FAILED && held.add(right.toString()) && held.size() == RIGHTS_SHOWN) {
                break;
            }
        }
        if (held.isEmpty()) {
            return Optional.empty();
        }
        String holder = crossing.about().to().get(0);
        return Optional.of(crossing.about()
                .failed(
                        "%s can %s %s, through %s to %s %s"
                                .formatted(
                                        who,
                                        String.join(", ", held),
                                        where(grant.namespace()),
                                        grant.object(),
                                        grant.role().getKind(),
                                        grant.role().getName()),
                        "Take the subject out of " + grant.object()
                                + switch (holder) {
                                    case Finding.ALL -> ", and grant what it needs in its own namespaces.";
                                    case Finding.SYSTEM -> ".";
                                    default ->
                                        ". If it should have access, list it in spec.members of Tenant " + holder + ".";
                                },
                        grant.object()));
    }

    /** Reports the first right that the subject holds and no binding above accounts for. */
    private Optional<Finding> ask(String tenant, Subject subject, Set<String> explained) {
        var questions = new ArrayList<Question>();
        Right.NOTORIOUS.forEach(right -> questions.add(new Question(right, null)));
        Stream.concat(
                        Stream.of("kube-system"),
                        cluster.tenancy().neighbourOf(tenant, identities.homesOf(subject)).stream())
                .forEach(namespace -> Stream.of(Right.READ_SECRETS, Right.CREATE_PODS)
                        .forEach(right -> questions.add(new Question(right, namespace))));
        for (Question question : questions) {
            String namespace = question.namespace();
            var decision = authorizer.review(Actor.of(subject), question.right(), namespace);
            if (decision.verdict() == Judgement.NOT_PROVEN) {
                return Optional.of(unanswered(Finding.About.by(tenant, Area.access, "confined"), "", decision));
            }
            if (decision.verdict() == Judgement.FAILED && explained.stream().noneMatch(decision.reason()::startsWith)) {
                Finding.About about = namespace == null
                        ? about("authorizer", List.of(tenant), Finding.ALL, Finding.SYSTEM)
                        : about(
                                "authorizer",
                                List.of(tenant),
                                identities.holderOf(namespace).orElseThrow());
                return Optional.of(
                        about.failed(
                                "%s can %s %s; the API server gives %s"
                                        .formatted(
                                                who(subject, List.of(tenant)),
                                                question.right(),
                                                where(namespace),
                                                decision.reason().isEmpty()
                                                        ? "no reason"
                                                        : "the reason: " + decision.reason()),
                                "Withdraw the right where it comes from, such as the cloud's IAM or an authorization webhook, or take the subject out of the tenant."));
            }
        }
        return Optional.empty();
    }

    /** Those whom platform admins have put in several tenants. */
    private Stream<Finding> shared(List<String> tenants) {
        return cluster.tenancy().tenants().stream()
                .flatMap(tenant -> tenant.readableSpec().stream().flatMap(TenantSpec::people))
                .map(Subjects::of)
                .distinct()
                .filter(subject -> Identities.isEveryone(subject)
                        || identities.homesOf(subject).size() > 1)
                .map(subject -> new Finding.About(
                                Area.access,
                                "shared-person",
                                identities.tenantsOf(subject),
                                identities.homesOf(subject))
                        .intended(Words.subject(subject) + " is an owner or member of "
                                + Words.tenants(identities.homesOf(subject))))
                .filter(finding -> tenants.stream().anyMatch(finding::concerns));
    }

    private static Finding unanswered(Finding.About about, String start, Authorizer.Decision decision) {
        return about.notProven(
                start + "the API server would not review access: " + decision.reason(),
                "Run verify as someone who may create subjectaccessreviews.");
    }

    private static Finding.About about(String check, List<String> from, String... to) {
        return new Finding.About(Area.access, check, from, List.of(to));
    }

    private static String who(Subject subject, List<String> tenants) {
        return Words.subject(subject) + " (" + Words.tenants(tenants) + ")";
    }

    private static String where(@Nullable String namespace) {
        return namespace == null ? "in the whole cluster" : "in namespace " + namespace;
    }
}
