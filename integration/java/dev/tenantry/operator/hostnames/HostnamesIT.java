package dev.tenantry.operator.hostnames;

import static dev.tenantry.operator.hostnames.UniqueHostnames.ingress;
import static dev.tenantry.testing.Cluster.ADMIN;
import static dev.tenantry.testing.Eventually.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tenantry.testing.Answer;
import dev.tenantry.testing.CustomKinds;
import dev.tenantry.testing.Policy;
import dev.tenantry.testing.Ref;
import dev.tenantry.testing.Status;
import dev.tenantry.testing.Team;
import java.util.UUID;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class HostnamesIT {
    private static final String TAKEN = "in use outside this tenant";

    private final UniqueHostnames first = UniqueHostnames.ready();
    private final UniqueHostnames second = UniqueHostnames.ready();
    private final String domain = UUID.randomUUID() + ".test";

    @Test
    void aNameIsTheFirstTenantsUntilItsLastObjectIsGone() {
        String host = "shop." + domain;
        second.ask(host).allowed();
        first.create("a", host).allowed();
        first.create("b", host).allowed();
        Answer refusal = second.create("a", host);
        refusal.refused(host, TAKEN);
        assertThat(refusal.message()).doesNotContain(first.team().name());
        ADMIN.create(second.team().object("Ingress", "a"), ingress(host)).refused(TAKEN);
        second.ask("*." + domain).refused("overlaps a name");
        second.team()
                .owner()
                .create(
                        second.team().object("Ingress", "tls"),
                        "spec: {rules: [{host: own.%s}], tls: [{hosts: [%s]}]}".formatted(domain, host))
                .refused(TAKEN);
        second.create("own", "own." + domain).allowed();
        second.team()
                .owner()
                .patch(second.team().object("Ingress", "own"), ingress(host))
                .refused(TAKEN);
        first.team().owner().delete(first.team().object("Ingress", "a")).allowed();
        second.ask(host).refused(TAKEN);
        first.team().owner().delete(first.team().object("Ingress", "b")).allowed();
        eventually(() -> second.create("a", host).allowed());
    }

    @Test
    void gatewaysAndRoutesCountWhateverTheSpelling() {
        CustomKinds.install(ADMIN, "gateway.networking.k8s.io", "Gateway", "gateways");
        CustomKinds.install(ADMIN, "gateway.networking.k8s.io", "HTTPRoute", "httproutes");
        ADMIN.create(
                        Ref.in("default", "Gateway", first.team().name()),
                        "spec: {listeners: [{hostname: '*.%s'}]}".formatted(domain))
                .allowed();
        Team one = first.team();
        Team other = second.team();
        one.owner()
                .create(
                        one.object("Gateway", "g"),
                        "spec: {listeners: [{name: any}, {hostname: '*.a.%s'}]}".formatted(domain))
                .allowed();
        other.owner()
                .create(other.object("HTTPRoute", "r"), "spec: {hostnames: [deep.x.A.%s.]}".formatted(domain))
                .refused("under a wildcard");
        other.owner()
                .create(other.object("HTTPRoute", "r"), "spec: {hostnames: [a.%s]}".formatted(domain))
                .allowed();
        first.ask("a." + domain).refused(TAKEN);
    }

    @Test
    void namesThatWereSharedBeforeAreReportedAndKeepWorking() {
        String host = "old." + domain;
        first.create("a", host).allowed();
        var late = new UniqueHostnames(Team.ready("{}"));
        late.create("a", host).allowed();
        UniqueHostnames.under(late.team());
        Stream.of(first, late)
                .forEach(each -> eventually(() -> assertThat(sharedBy(each)).contains(host)));
        late.team()
                .owner()
                .patch(late.team().object("Ingress", "a"), ingress(host, "new." + domain))
                .allowed();
        late.create("b", host).allowed();
        first.create("b", host).allowed();
        second.ask(host).refused(TAKEN);
        Stream.of("a", "b")
                .forEach(name -> late.team()
                        .owner()
                        .delete(late.team().object("Ingress", name))
                        .allowed());
        eventually(() -> assertThat(sharedBy(first)).isEmpty());
    }

    @Test
    void aRuleThatOnlyWarnsRefusesNothingAndOnlyHostnamesCanBeUnique() {
        first.create("a", "www." + domain).allowed();
        var lenient = new UniqueHostnames(Team.ready("{}"));
        Policy policy = Policy.named(lenient.team().name())
                .enforce(Policy.scope(lenient.team()) + "enforcement: Warn\noptions: {" + UniqueHostnames.RULE + "}");
        eventually(() -> lenient.ask("www." + domain).warned(TAKEN));
        policy.apply(
                        ADMIN,
                        Policy.scope(lenient.team())
                                + "options: {image: {mode: allowList, values: [a.io], unique: true}}")
                .refused("spec.options[image].unique");
    }

    @Test
    void failedWritesCannotFillTheLedger() {
        first.create("a", "a." + domain).allowed();
        String many = ingress(
                IntStream.range(0, 200).mapToObj(i -> "n" + i + "." + domain).toArray(String[]::new));
        Stream.of("already exists", "already exists", "too many hostnames")
                .forEach(why -> assertThat(first.team()
                                .owner()
                                .create(first.team().object("Ingress", "a"), many)
                                .message())
                        .contains(why));
        second.create("b", "b." + domain).allowed();
    }

    private static String sharedBy(UniqueHostnames tenant) {
        return Status.condition(ADMIN.read(tenant.team().ref()).path("status"), "HostnamesUnique")
                .path("message")
                .asText();
    }
}
