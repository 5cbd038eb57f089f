package dev.tenantry.console.pages;

import dev.tenantry.api.Tenant;
import dev.tenantry.api.Waiver;
import dev.tenantry.console.forms.NewNamespaceForm;
import dev.tenantry.console.forms.NewTenantForm;
import dev.tenantry.console.web.Link;
import dev.tenantry.console.web.Result;
import dev.tenantry.console.web.Visit;
import dev.tenantry.model.tenant.ResolvedTenant;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** The top of each of a tenant's pages. It offers only what the caller may do. */
public record TenantHead(ResolvedTenant tenant, String tab, List<Link> tabs, List<Link> actions) {
    private static final List<String> TABS = List.of("Rules", "Violations", "Access", "Usage", "Events");

    static TenantHead of(Visit visit, String tab) {
        ResolvedTenant tenant = visit.tenant();
        String home = Link.tenant(tenant.name());
        var actions = new ArrayList<Link>();
        if (NewNamespaceForm.isOpen(visit, tenant)) {
            actions.add(new Link("New namespace", home + "/new-namespace"));
        }
        if (!NewTenantForm.classesOfTeams(visit, tenant).isEmpty()) {
            actions.add(new Link("Add a team", home + "/new-team"));
        }
        if (visit.self().may("create", Waiver.class)) {
            actions.add(new Link("Grant a Waiver", home + "/new-waiver"));
        }
        if (visit.self().may("patch", Tenant.class, "", tenant.name())) {
            actions.add(new Link("Temporary access", home + "/new-access"));
            actions.add(new Link("Edit", home + "/edit"));
        }
        return new TenantHead(
                tenant,
                tab,
                Stream.concat(
                                Stream.of(new Link("Overview", home)),
                                TABS.stream().map(name -> new Link(name, home + "/" + name.toLowerCase(Locale.ROOT))))
                        .toList(),
                actions);
    }

    public String name() {
        return tenant.name();
    }

    /** A page of one tenant. */
    public interface Tab extends Result.View {
        TenantHead head();

        @Override
        default String title() {
            return head().name() + ": " + head().tab();
        }

        @Override
        default Optional<String> follows() {
            return Optional.of(Link.to("", "tenants", head().name()));
        }
    }
}
