package dev.tenantry.model.registry;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tenantry.common.Outcome;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;

class DeliveryPlannerTest {
    private static final Credential OLD = new Credential("u", "old");
    private static final Delivery FROM_A = new Delivery(Map.of("h", OLD), Map.of("h", List.of("p/a")));
    private static final Offer UNREADABLE =
            Offer.without(List.of("h"), Outcome.retrying("SecretUnreadable", "timeout"));

    @Test
    void aSecretThatCannotBeReadKeepsItsOwnCredentialAndNoOthers() {
        assertThat(DeliveryPlanner.plan(new TreeMap<>(Map.of("p/a", UNREADABLE)), FROM_A)
                        .delivery())
                .isEqualTo(FROM_A);
        assertThat(DeliveryPlanner.plan(new TreeMap<>(Map.of("p/b", UNREADABLE)), FROM_A)
                        .delivery())
                .isEqualTo(Delivery.NOTHING);
    }

    @Test
    void aConflictWithNothingDeliveredYetDeliversNothing() {
        var offers = new TreeMap<>(Map.of("p/b", offer("one"), "p/c", offer("two")));
        var plan = DeliveryPlanner.plan(offers, FROM_A);
        assertThat(plan.delivery()).isEqualTo(Delivery.NOTHING);
        assertThat(plan.outcome().reason()).isEqualTo("RegistryBindingConflict");
    }

    @Test
    void aConflictLeavesTheCredentialWithTheBindingThatHadIt() {
        var plan = DeliveryPlanner.plan(new TreeMap<>(Map.of("p/a", offer("old"), "p/0", offer("intruder"))), FROM_A);

        assertThat(plan.delivery()).isEqualTo(FROM_A);
        assertThat(plan.outcome().reason()).isEqualTo("RegistryBindingConflict");
    }

    @Test
    void aCredentialGoesOnlyToItsOwnHost() {
        var other = new Credential("u", "other");
        var plan = DeliveryPlanner.plan(
                new TreeMap<>(Map.of("p/a", offer("old"), "p/b", Offer.of(List.of("g"), other, Outcome.DONE))),
                Delivery.NOTHING);

        assertThat(plan.delivery().credentials()).isEqualTo(Map.of("h", OLD, "g", other));
        assertThat(plan.outcome().reason()).isEqualTo("Delivered");
    }

    @Test
    void aSecretThatIsGoneTakesItsCredentialAndIsTheOnlyOneNamed() {
        var gone = Offer.without(List.of("h"), Outcome.terminal("SecretNotFound", "no such Secret"));
        var plan = DeliveryPlanner.plan(
                new TreeMap<>(Map.of("p/a", gone, "p/b", Offer.without(List.of("g"), Outcome.DONE))), FROM_A);

        assertThat(plan.delivery()).isEqualTo(Delivery.NOTHING);
        assertThat(plan.outcome().message()).isEqualTo("binding p/a: no such Secret");
    }

    private static Offer offer(String password) {
        return Offer.of(List.of("h"), new Credential("u", password), Outcome.DONE);
    }
}
