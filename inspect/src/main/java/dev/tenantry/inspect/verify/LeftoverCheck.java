package dev.tenantry.inspect.verify;

import com.fasterxml.jackson.databind.JsonNode;
import dev.tenantry.api.Member;
import dev.tenantry.api.TenantSpec;
import dev.tenantry.model.tenant.ResolvedTenant;
import dev.tenantry.model.tenant.Subjects;
import io.fabric8.kubernetes.api.model.Namespace;
import io.fabric8.kubernetes.api.model.rbac.Subject;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** What should have gone with a member's time, or with a tenant: bindings, and the data on retained volumes. */
record LeftoverCheck(Snapshot cluster, ClusterApi api, Instant now) {
    Stream<Finding> overdueBindings(ResolvedTenant tenant) {
        List<Member> ended = tenant.at(now).ended();
        return ended.isEmpty()
                ? Stream.empty()
                : cluster.tenancy().namespacesOf(tenant.name()).stream()
                        .flatMap(namespace -> cluster.grants().stream()
                                .filter(grant -> Tenancy.name(namespace).equals(grant.namespace())
                                        && grant.name().startsWith("tenantry:"))
                                .flatMap(grant -> ended.stream()
                                        .filter(member -> grant.subjects().contains(Subjects.of(member))
                                                && !isStillDue(tenant.at(now), namespace, Subjects.of(member), grant))
                                        .limit(1)
                                        .map(member -> Finding.About.by(tenant.name(), Area.access, "overdue")
                                                .failed(
                                                        "%s is still in %s, though its access ended at %s"
                                                                .formatted(
                                                                        Words.subject(Subjects.of(member)),
                                                                        grant.object(),
                                                                        member.expires()),
                                                        "Bring the operator back, or take the subject out of the binding.",
                                                        grant.object()))));
    }

    /** A role for verifying may be older than this check, which is then left out. */
    Stream<Finding> claimableVolumes() {
        return !api.get("api/v1/persistentvolumes?limit=1").ok()
                ? Stream.empty()
                : api.list("api/v1/persistentvolumes", this::claimable).stream().flatMap(Optional::stream);
    }

    private static boolean isStillDue(ResolvedTenant tenant, Namespace namespace, Subject subject, Grant grant) {
        boolean ofARole = grant.name().startsWith("tenantry:role:");
        return tenant.readableSpec().stream()
                .flatMap(TenantSpec::people)
                .filter(person -> Subjects.of(person).equals(subject)
                        && (!ofARole
                                || person.clusterRoles().contains(grant.role().getName())))
                .anyMatch(person -> !(person instanceof Member member)
                        || ((ofARole || member.selfService())
                                && Tenancy.planned(tenant, namespace).inAnyOf(member.environments())));
    }

    /** A claimRef with a UID binds to nothing but that very claim, also once it is gone. */
    private Optional<Finding> claimable(JsonNode volume) {
        JsonNode claim = volume.at("/spec/claimRef");
        if (!volume.at("/spec/persistentVolumeReclaimPolicy").asText().equals("Retain") || claim.has("uid")) {
            return Optional.empty();
        }
        String object = "PersistentVolume " + volume.at("/metadata/name").asText();
        String remedy = "Delete the volume and its storage, or reserve it with a claimRef in a namespace that exists.";
        if (claim.has("namespace")) {
            String namespace = claim.path("namespace").asText();
            List<String> makers = cluster.tenancy().tenants().stream()
                    .filter(tenant -> !cluster.tenancy().exists(namespace)
                            && tenant.selfServicePrefix()
                                    .filter(namespace::startsWith)
                                    .isPresent())
                    .map(ResolvedTenant::name)
                    .toList();
            return Optional.of(new Finding.About(Area.access, "retained-volume", makers, List.of())
                            .failed(
                                    object + " waits for a claim in namespace " + namespace
                                            + ", which does not exist, and which self-service could create",
                                    remedy,
                                    object))
                    .filter(any -> !makers.isEmpty());
        }
        var about = new Finding.About(Area.access, "retained-volume", List.of(Finding.ALL), List.of());
        return Optional.of(
                volume.at("/metadata/annotations").has("pv.kubernetes.io/provisioned-by")
                        ? about.failed(
                                object
                                        + " was made for an earlier claim, has kept its data, and is free for any tenant to claim",
                                remedy,
                                object)
                        : about.notProven(
                                object
                                        + " is free for any tenant to claim, and nothing shows whether it holds an earlier claim's data",
                                remedy,
                                object));
    }
}
