package dev.tenantry.console;

import static java.util.Map.entry;

import dev.tenantry.console.forms.AccessForm;
import dev.tenantry.console.forms.AdmitForm;
import dev.tenantry.console.forms.DeleteNamespaceForm;
import dev.tenantry.console.forms.ExtendNamespaceForm;
import dev.tenantry.console.forms.LinkForm;
import dev.tenantry.console.forms.ManifestForm;
import dev.tenantry.console.forms.NewNamespaceForm;
import dev.tenantry.console.forms.NewTenantForm;
import dev.tenantry.console.forms.WaiverForm;
import dev.tenantry.console.pages.AccessPage;
import dev.tenantry.console.pages.EventsPage;
import dev.tenantry.console.pages.FleetPage;
import dev.tenantry.console.pages.IsolationPage;
import dev.tenantry.console.pages.NamespacePage;
import dev.tenantry.console.pages.RulesPage;
import dev.tenantry.console.pages.TenantPage;
import dev.tenantry.console.pages.UsagePage;
import dev.tenantry.console.pages.ViolationsPage;
import dev.tenantry.console.web.Result;
import dev.tenantry.console.web.Visit;
import java.util.Map;
import java.util.function.Function;

/** Every page's address. */
final class Routes {
    static final Map<String, Function<Visit, Result>> PAGES = Map.ofEntries(
            entry("/", FleetPage::read),
            entry("/usage", UsagePage::read),
            entry("/usage.csv", UsagePage::csv),
            entry("/tenants/:tenant", TenantPage::read),
            entry("/tenants/:tenant/rules", RulesPage::read),
            entry("/tenants/:tenant/violations", ViolationsPage::read),
            entry("/tenants/:tenant/access", AccessPage::read),
            entry("/tenants/:tenant/access.csv", AccessPage::csv),
            entry("/tenants/:tenant/usage", UsagePage::read),
            entry("/tenants/:tenant/usage.csv", UsagePage::csv),
            entry("/tenants/:tenant/events", EventsPage::read),
            entry("/namespaces/:namespace", NamespacePage::read));

    /** These take a POST too, and only that changes anything. */
    static final Map<String, Function<Visit, Result>> FORMS = Map.ofEntries(
            entry("/isolation", IsolationPage::answer),
            entry("/change", ManifestForm::paste),
            entry("/new-tenant", NewTenantForm::tenant),
            entry("/tenants/:tenant/edit", ManifestForm::edit),
            entry("/tenants/:tenant/new-team", NewTenantForm::team),
            entry("/tenants/:tenant/new-waiver", WaiverForm::answer),
            entry("/tenants/:tenant/new-access", AccessForm::answer),
            entry("/tenants/:tenant/new-namespace", NewNamespaceForm::answer),
            entry("/namespaces/:namespace/admit", AdmitForm::answer),
            entry("/namespaces/:namespace/new-link", LinkForm::answer),
            entry("/namespaces/:namespace/extend", ExtendNamespaceForm::answer),
            entry("/namespaces/:namespace/delete", DeleteNamespaceForm::answer));

    private Routes() {}
}
