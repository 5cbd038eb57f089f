package dev.tenantry.operator.tenant;

import static dev.tenantry.testing.Cluster.ADMIN;
import static dev.tenantry.testing.Eventually.eventually;

import dev.tenantry.api.Keys;
import dev.tenantry.testing.Answer;
import dev.tenantry.testing.Ref;
import dev.tenantry.testing.Team;
import dev.tenantry.testing.User;
import java.util.function.BiFunction;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What the operator made is out of the owners' reach, and what they make is theirs. */
class ManagedObjectsIT {
    private static final String MANAGED = "marks what Tenantry manages";
    private static Team team;
    private static User owner;

    /** The owner holds every right in the namespace, so only admission stands in the way. */
    @BeforeAll
    static void tenant() {
        team = Team.ready("""
                owners: [{kind: User, name: $t-owner, clusterRoles: [cluster-admin]}]
                serviceAccounts: [{name: agent, clusterRoles: [view]}]
                namespaceQuota: {hard: {pods: "5"}}
                limitRange: {limits: [{type: Container, max: {cpu: "1"}}]}
                """);
        owner = team.owner().dry();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            NetworkPolicy  | tenantry-isolation | spec: {ingress: [{}]}
            ResourceQuota  | tenantry-quota     | spec: {hard: {pods: "50"}}
            LimitRange     | tenantry-limits    | spec: {limits: []}
            RoleBinding    | tenantry:owners    | subjects: [{kind: User, name: friend}]
            ServiceAccount | agent              | automountServiceAccountToken: false
            """)
    void ownersNeitherChangeNorDeleteThem(String kind, String name, String change) {
        var object = team.object(kind, name);
        owner.patch(object, change).refused(MANAGED);
        owner.label(object, Keys.MANAGED_BY, null).refused("tenantry.dev/");
        owner.patch(object, "metadata: {ownerReferences: [{apiVersion: v1, kind: Pod, name: gone, uid: gone}]}")
                .refused(MANAGED);
        owner.delete(object).refused(MANAGED);

        owner.patch(object, "metadata: {finalizers: [example.com/watching]}").allowed();
        ADMIN.dry().patch(object, change).allowed();
    }

    @Test
    void finalizersCannotFillAnObjectUp() {
        var quota = team.object("ResourceQuota", "tenantry-quota");
        IntFunction<String> finalizers = count -> "metadata: {finalizers: %s}"
                .formatted(IntStream.range(0, count)
                        .mapToObj(i -> "example.com/f" + i)
                        .toList());

        owner.patch(quota, finalizers.apply(33)).refused("at most 32 finalizers");
        owner.patch(quota, finalizers.apply(32)).allowed();
    }

    @Test
    void norCanFieldManagers() {
        var quota = team.object("ResourceQuota", "tenantry-quota");
        String entry =
                "{manager: m%d, operation: Apply, apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:finalizers': {? 'v:\"%s\"' : {}}}}}";
        BiFunction<Integer, Integer, Answer> manage = (count, bytes) -> owner.dry()
                .patch(
                        quota,
                        "metadata: {managedFields: %s}"
                                .formatted(IntStream.range(0, count)
                                        .mapToObj(i -> entry.formatted(i, "x".repeat(bytes)))
                                        .toList()));

        manage.apply(17, 1).refused("at most 16 entries");
        manage.apply(16, 1).allowed();
        manage.apply(1, 16_384).refused("at most 16 KiB each");
        manage.apply(1, 16_100).allowed();
    }

    @Test
    void deletingACollectionIsNoWayRound() {
        team.owner().delete(Ref.all(team.main(), "LimitRange")).refused(MANAGED);
        ADMIN.read(team.object("LimitRange", "tenantry-limits"));
    }

    @Test
    void aQuotasUseCannotBeReset() {
        var status = team.object("ResourceQuota", "tenantry-quota").sub("status");
        owner.patch(status, "status: {hard: {pods: '50'}}").refused(MANAGED);
        ADMIN.dry().patch(status, "status: {hard: {pods: '50'}}").allowed();
    }

    @Test
    void theMarkerAndTheNamesCannotBeForged() {
        var mine = team.object("ConfigMap", "mine");
        owner.create(mine, "metadata: {labels: {tenantry.dev/managed-by: operator}}")
                .refused("tenantry.dev/");
        owner.create(mine, "metadata: {annotations: {rules.tenantry.dev/format: '1'}}")
                .refused("are reserved");
        owner.create(team.object("Pod", "p"), "{metadata: {labels: {tenantry.dev/x: y}}, " + Team.POD + "}")
                .refused("are reserved");
        owner.create(team.object("NetworkPolicy", "tenantry-other"), "spec: {}")
                .refused("are reserved for the operator's objects");
        owner.create(mine, "metadata: {labels: {not-tenantry.dev/x: y}}").allowed();
    }

    @Test
    void reservedKeysDoNotGetInThroughAControllersTemplate() {
        String deployment = "spec: {selector: {matchLabels: {a: b}}, template: {metadata: {labels: {a: b, %s: x}}, "
                + Team.POD + "}}";
        owner.create(team.object("Deployment", "d"), deployment.formatted(Keys.MANAGED_BY))
                .refused("in templates too");
        owner.create(team.object("Deployment", "d"), deployment.formatted("colour"))
                .allowed();

        String cronJob = """
                spec:
                  schedule: "@daily"
                  jobTemplate:
                    metadata: {annotations: {%s: x}}
                    spec: {template: {spec: {restartPolicy: Never, containers: [{name: a, image: a}]}}}
                """;
        owner.create(team.object("CronJob", "c"), cronJob.formatted(Keys.TENANT))
                .refused("in templates too");
        owner.create(team.object("CronJob", "c"), cronJob.formatted("colour")).allowed();

        String pod = """
                spec:
                  containers: [{name: a, image: a}]
                  volumes:
                    - name: v
                      ephemeral:
                        volumeClaimTemplate:
                          metadata: {labels: {%s: x}}
                          spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
                """;
        owner.create(team.object("Pod", "p"), pod.formatted(Keys.MANAGED_BY)).refused("in templates too");
        owner.create(team.object("Pod", "p"), pod.formatted("colour")).allowed();
    }

    @Test
    void theirOwnNetworkPoliciesStayTheirs() {
        var own = team.object("NetworkPolicy", "own");
        team.owner().create(own, "spec: {podSelector: {}}").allowed();
        ADMIN.delete(team.object("NetworkPolicy", "tenantry-isolation")).allowed();
        eventually(() -> ADMIN.read(team.object("NetworkPolicy", "tenantry-isolation")));

        team.owner().patch(own, "spec: {ingress: [{}]}").allowed();
        team.owner().delete(own).allowed();
    }
}
