package dev.tenantry.inspect.verify;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tenantry.testing.Yaml;
import io.fabric8.kubernetes.api.model.rbac.PolicyRule;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AccessCheckTest {
    private static final String WRITE = "{apiGroups: [''], resources: [configmaps], verbs: [update]}";
    private static final Authorizer CONFIRMS = (actor, right, namespace) ->
            new Authorizer.Decision(right.resource().equals("configmaps") ? Judgement.FAILED : Judgement.PASSED, "");

    private final World world = new World()
            .tenant("a", "owners: [{kind: User, name: ann}]")
            .tenant("b", "members: [{kind: Group, name: bees}]");

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {apiGroups: [''], resources: [secrets], verbs: [watch]}                      | watch secrets
            {apiGroups: [''], resources: [secrets], verbs: [get], resourceNames: [key]}  | get secrets "key"
            {apiGroups: ['*'], resources: ['*'], verbs: ['*']}                           | get secrets
            {apiGroups: [''], resources: ['*/exec'], verbs: [get]}                       | get pods/exec
            {apiGroups: [example.com], resources: [widgets], verbs: [get, delete]}       | delete widgets.example.com
            {apiGroups: [''], resources: [groups], verbs: [impersonate]}                 | impersonate groups
            {apiGroups: [''], resources: [namespaces], verbs: [create]}                  | create namespaces
            {apiGroups: [example.com], resources: [secrets], verbs: [get]}               |
            {apiGroups: [''], resources: [pods, configmaps], verbs: [get, list]}         |
            {apiGroups: [authorization.k8s.io], resources: [selfsubjectaccessreviews], verbs: [create]} |
            {nonResourceURLs: ['*'], verbs: ['*']}                                       |
            """)
    void aRuleGivesWhatRbacSays(String rule, String worst) {
        assertThat(Right.givenBy(List.of(Yaml.parse(rule, PolicyRule.class)))
                        .findFirst()
                        .map(Right::toString))
                .isEqualTo(Optional.ofNullable(worst));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            b           | {kind: User, name: ann}                                | a -> b
            b           | {kind: User, name: 'system:serviceaccount:a:any'}      | a -> b
            b           | {kind: Group, name: 'system:serviceaccounts:a'}        | a -> b
            b           | {kind: Group, name: 'system:serviceaccounts'}          | * -> b
            kube-public | {kind: Group, name: bees}                              | b -> (system)
            a           | {kind: User, name: ann}                                |
            a           | {kind: ServiceAccount, name: app, namespace: a}        |
            b           | {kind: Group, name: ann}                               |
            playground  | {kind: User, name: ann}                                |
            """)
    void aBindingCrossesOnlyOutOfItsSubjectsTenant(String namespace, String subject, String way) {
        assertThat(failures(world.grant(namespace, "x", subject, WRITE, false), CONFIRMS))
                .isEqualTo(Stream.ofNullable(way).toList());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            tenantry:department:a | true  | create, update, patch, delete |
            tenantry:department:a | true  | create, deletecollection      | deletecollection tenants.tenantry.dev
            tenantry:department:a | true  | create, administer            | administer tenants.tenantry.dev
            tenantry:department:a | false | create                        | create tenants.tenantry.dev
            other                 | true  | create                        | create tenants.tenantry.dev
            """)
    void aDepartmentsOwnersMayWriteTenantsOnlyThroughTheOperatorsBinding(
            String binding, boolean byPlatform, String verbs, String worst) {
        String rule = "{apiGroups: [tenantry.dev], resources: [tenants], verbs: [%s]}".formatted(verbs);
        Grant grant = world.grant(null, binding, "{kind: User, name: ann}", rule, byPlatform)
                .snapshot()
                .grants()
                .get(0);

        assertThat(grant.dangerousRights().findFirst().map(Right::toString)).isEqualTo(Optional.ofNullable(worst));
    }

    @Test
    void aGuestOfTwoTenantsIsFoundButNotThePlatformsOwnPeople() {
        for (String namespace : List.of("a", "b")) {
            world.grant(namespace, "sre", "{kind: Group, name: sre}", WRITE, true)
                    .grant(namespace, "cd", "{kind: ServiceAccount, name: cd, namespace: gitops}", WRITE, false);
        }
        world.grant("a", "guest", "{kind: User, name: gus}", WRITE, false);
        assertThat(failures(world, CONFIRMS)).isEmpty();
        assertThat(failures(world.grant("b", "guest", "{kind: User, name: gus}", WRITE, false), CONFIRMS))
                .containsExactly("b -> a", "a -> b");
    }

    @Test
    void theAnswerOutranksTheBindings() {
        world.grant("b", "x", "{kind: User, name: ann}", WRITE, false);
        assertThat(failures(world, (actor, right, namespace) -> new Authorizer.Decision(Judgement.PASSED, "")))
                .isEmpty();

        Authorizer webhook = (actor, right, namespace) -> new Authorizer.Decision(
                actor.groups().contains("bees") && "a".equals(namespace) ? Judgement.FAILED : Judgement.PASSED,
                "allowed by IAM");
        assertThat(world.access(webhook))
                .filteredOn(finding -> finding.verdict() == Judgement.FAILED)
                .map(Finding::message)
                .containsExactly(
                        "Group \"bees\" (tenant b) can get secrets in namespace a; the API server gives the reason: allowed by IAM");
    }

    private static List<String> failures(World world, Authorizer authorizer) {
        return world.access(authorizer).stream()
                .filter(finding -> finding.verdict() == Judgement.FAILED)
                .map(Finding::parties)
                .toList();
    }
}
