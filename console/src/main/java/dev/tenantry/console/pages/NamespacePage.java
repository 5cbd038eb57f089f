package dev.tenantry.console.pages;

import dev.tenantry.api.Keys;
import dev.tenantry.api.NetworkLink;
import dev.tenantry.console.forms.DeleteNamespaceForm;
import dev.tenantry.console.forms.ExtendNamespaceForm;
import dev.tenantry.console.web.Link;
import dev.tenantry.console.web.Result;
import dev.tenantry.console.web.Visit;
import dev.tenantry.inspect.overview.Place;
import dev.tenantry.inspect.overview.Reads;
import dev.tenantry.model.tenant.ResolvedTenant;
import io.fabric8.kubernetes.api.model.Namespace;
import io.fabric8.kubernetes.api.model.Pod;
import io.fabric8.kubernetes.api.model.apps.Deployment;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * What may be used in one namespace, and what the caller may do with it.
 *
 * @param tenantReadable a guest may read the namespace alone
 *
 */
public record NamespacePage(
        Place place, String tenant, boolean tenantReadable, Allowances allowances, List<Link> actions, Instant now)
        implements Result.View {
    public static NamespacePage read(Visit visit) {
        Namespace namespace = visit.namespace();
        String name = namespace.getMetadata().getName();
        String holder = Keys.tenantOf(namespace).orElseThrow();
        Optional<ResolvedTenant> tenant =
                Reads.ifAllowed(() -> visit.findTenant(holder).orElse(null));
        var actions = new ArrayList<Link>();
        if (!namespace.isMarkedForDeletion()) {
            if (visit.self().may("create", Pod.class, name, "")
                    || visit.self().may("create", Deployment.class, name, "")) {
                actions.add(new Link("Would this be admitted?", Link.namespace(name) + "/admit"));
            }
            if (visit.self().may("create", NetworkLink.class, name, "")) {
                actions.add(new Link("Add a link", Link.namespace(name) + "/new-link"));
            }
            if (ExtendNamespaceForm.isOpen(visit, namespace)) {
                actions.add(new Link("Extend", Link.namespace(name) + "/extend"));
            }
            if (DeleteNamespaceForm.isOpen(visit, name)) {
                actions.add(new Link("Delete", Link.namespace(name) + "/delete"));
            }
        }
        return new NamespacePage(
                Place.of(namespace),
                holder,
                tenant.isPresent(),
                Allowances.of(namespace, tenant, visit.now()),
                actions,
                visit.now());
    }

    @Override
    public String title() {
        return place.name();
    }

    @Override
    public Optional<String> follows() {
        return Optional.of(Link.to("", "tenants", tenant));
    }
}
