package dev.tenantry.console.forms;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.tenantry.api.Tenant;
import dev.tenantry.api.TenantClass;
import dev.tenantry.console.web.Link;
import dev.tenantry.console.web.Rejected;
import dev.tenantry.console.web.Result;
import dev.tenantry.console.web.Visit;
import dev.tenantry.inspect.overview.Reads;
import dev.tenantry.model.tenant.Department;
import dev.tenantry.model.tenant.LeadPlanner;
import dev.tenantry.model.tenant.ResolvedTenant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Makes a Tenant: any, for a platform admin, or a team of a department. */
public final class NewTenantForm {
    private static final Input DISPLAY_NAME = Input.text("displayName", "Display name", "");
    private static final Input BUDGET =
            Input.text("budget", "Budget", "Such as pods=20, requests.cpu=4. It goes over the class's.");

    private NewTenantForm() {}

    public static Result tenant(Visit visit) {
        List<String> classes = Reads.ifAllowed(
                        () -> visit.client().resources(TenantClass.class).list().getItems())
                .orElse(List.of())
                .stream()
                .map(TenantClass::name)
                .toList();
        var inputs = new ArrayList<>(List.of(
                Input.text("name", "Name", "Lower-case letters, digits and hyphens.")
                        .needed(),
                DISPLAY_NAME,
                Input.select("class", "Class", classes).or("None")));
        inputs.addAll(Typed.personFields("Owner"));
        inputs.addAll(List.of(
                Input.text("namespaces", "Namespaces", "With commas between them, beside those of the class."),
                BUDGET));
        return ChangeFlow.create(
                visit,
                new FormPage.Layout(
                        "New tenant",
                        "A class can give the owners, the namespaces and the budget.",
                        new Link("Fleet", "/"),
                        inputs,
                        "Review"),
                () -> manifest(visit, ""));
    }

    public static Result team(Visit visit) {
        ResolvedTenant department = visit.tenant();
        List<String> classes = classesOfTeams(visit, department);
        if (classes.isEmpty()) {
            throw Rejected.forbidden("You may not add teams to " + department.name() + ".");
        }
        var inputs = new ArrayList<>(List.of(
                Input.text("name", "Name", "It starts with the department's.")
                        .needed()
                        .startingAs(department.name() + "-"),
                DISPLAY_NAME,
                Input.select("class", "Class", classes)));
        inputs.addAll(Typed.personFields("Owner"));
        inputs.add(BUDGET);
        return ChangeFlow.create(
                visit,
                new FormPage.Layout(
                        "Add a team",
                        "Its budget comes out of the department's.",
                        new Link(department.name(), Link.tenant(department.name())),
                        inputs,
                        "Review"),
                () -> manifest(visit, department.name()));
    }

    /** Those of which the caller may add a team to this tenant. */
    public static List<String> classesOfTeams(Visit visit, ResolvedTenant tenant) {
        return Department.of(tenant).stream()
                .flatMap(department -> department.terms().classes().stream())
                .filter(name ->
                        visit.self().may(LeadPlanner.VERB, TenantClass.class, "", Department.mark(tenant.name(), name))
                                || visit.self().may("administer", Tenant.class))
                .toList();
    }

    private static ObjectNode manifest(Visit visit, String parent) {
        ObjectNode tenant = Typed.object(Tenant.class, visit.text("name"));
        ObjectNode spec = tenant.putObject("spec");
        Typed.put(spec, "/displayName", visit.text("displayName"));
        Typed.put(spec, "/parent", parent);
        Typed.put(spec, "/className", visit.text("class"));
        Typed.put(spec, "/owners", visit.text("person").isEmpty() ? List.of() : List.of(Typed.person(visit)));
        Typed.put(
                spec,
                "/namespaces",
                Typed.list(visit.text("namespaces")).stream()
                        .map(name -> Map.of("name", name))
                        .toList());
        Typed.put(spec, "/quota/hard", Typed.pairs(BUDGET.label(), visit.text("budget")));
        return tenant;
    }
}
