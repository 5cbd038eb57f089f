package dev.tenantry.console.web;

import dev.tenantry.api.Tenant;
import dev.tenantry.inspect.overview.OperatorHealth;
import dev.tenantry.inspect.overview.Problem;
import io.fabric8.kubernetes.api.model.networking.v1.NetworkPolicy;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** What stands around every page. */
public record Frame(String user, List<Link> navigation, Optional<Problem> outage, String notice, Instant now) {
    /** What a form that has succeeded can have the next page say. A link can carry no words of its own. */
    private static final Map<String, String> NOTICES = Map.of(
            "applied", "The change is applied.",
            "created", "The namespace is created.",
            "extended", "The namespace's end is moved.",
            "deleted", "The namespace is being deleted.");

    public static Frame of(Visit visit, String operatorNamespace) {
        var navigation = new ArrayList<Link>();
        boolean seesAll = visit.self().may("list", Tenant.class);
        navigation.add(new Link(seesAll ? "Fleet" : "Your tenants", "/"));
        if (seesAll) {
            navigation.add(new Link("Usage", "/usage"));
            if (visit.self().may("list", NetworkPolicy.class)) {
                navigation.add(new Link("Isolation", "/isolation"));
            }
            navigation.add(new Link("Preview a change", "/change"));
        }
        return new Frame(
                visit.self().name(),
                navigation,
                OperatorHealth.check(visit.client(), operatorNamespace, visit.now()),
                NOTICES.getOrDefault(visit.text("done"), ""),
                visit.now());
    }

    /** For when the cluster cannot be asked. */
    public static Frame bare(Instant now) {
        return new Frame("", List.of(new Link("Tenants", "/")), Optional.empty(), "", now);
    }
}
