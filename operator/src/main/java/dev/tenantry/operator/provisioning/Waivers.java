package dev.tenantry.operator.provisioning;

import dev.tenantry.api.TenantNamespace;
import dev.tenantry.api.Waiver;
import dev.tenantry.model.policy.WaiverSet;
import dev.tenantry.runtime.Platform;
import dev.tenantry.runtime.cache.Store;
import java.time.Clock;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** The cluster's Waivers, for the features that they bear on. */
public final class Waivers {
    private static final String ON_GUARDRAILS = "guardrails/";

    private final Tenants tenants;
    private final Clock clock;
    private final Store.Index<Waiver> index;
    private final List<Consumer<Waiver>> listeners = new ArrayList<>();
    private volatile Map<String, Map<String, String>> liftedInForce = Map.of();

    Waivers(Platform platform, Tenants tenants) {
        this.tenants = tenants;
        clock = platform.clock();
        var standbys = new Standbys<>(platform, Waiver.class);
        index = standbys.index(
                "tenant",
                waiver -> waiver.readableSpec().stream()
                        .flatMap(spec -> spec.guardrails().isEmpty()
                                ? Stream.of(spec.tenantRef().name())
                                : Stream.of(spec.tenantRef().name(), ON_GUARDRAILS)));
        standbys.onSpecChange(this::announce);
    }

    public WaiverSet now() {
        return new WaiverSet(index::get, clock.instant());
    }

    /** Calls back with a readable Waiver that has come, changed, ended or gone. */
    public void onChange(Consumer<Waiver> listener) {
        listeners.add(listener);
    }

    public void announce(Waiver waiver) {
        if (waiver.specProblem().isEmpty()) {
            listeners.forEach(listener -> listener.accept(waiver));
        }
    }

    /** See {@link WaiverSet#lifted}. */
    public Map<String, Map<String, String>> lifted() {
        return now().lifted(index.get(ON_GUARDRAILS).stream()
                .map(waiver -> waiver.getSpec().tenantRef().name())
                .distinct()
                .flatMap(this::placesOf));
    }

    /** None while the tenant has no spec. */
    public Stream<TenantNamespace> placesOf(String tenant) {
        return tenants.get(tenant).filter(found -> found.specProblem().isEmpty()).stream()
                .flatMap(found -> tenants.namespacesOf(tenant).stream().map(found::place));
    }

    /** What the installed guardrails were compiled with. */
    public Map<String, Map<String, String>> liftedInForce() {
        return liftedInForce;
    }

    public void liftedInForce(Map<String, Map<String, String>> lifted) {
        liftedInForce = lifted;
    }
}
