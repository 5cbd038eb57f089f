package dev.tenantry.console.forms;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.tenantry.api.Durations;
import dev.tenantry.api.Keys;
import dev.tenantry.common.ResourceType;
import dev.tenantry.console.web.Link;
import dev.tenantry.console.web.Rejected;
import dev.tenantry.console.web.Result;
import dev.tenantry.console.web.Visit;
import dev.tenantry.model.tenant.ResolvedTenant;
import dev.tenantry.runtime.client.RawClient;
import io.fabric8.kubernetes.api.model.Namespace;
import java.util.ArrayList;
import java.util.List;

/** Self-service. The gateway holds the answer until the caller has access. */
public final class NewNamespaceForm {
    private NewNamespaceForm() {}

    public static boolean isOpen(Visit visit, ResolvedTenant tenant) {
        return !tenant.isCordoned()
                && !tenant.isMarkedForDeletion()
                && visit.self().askerIn(tenant).hasSelfServiceIn(tenant);
    }

    public static Result answer(Visit visit) {
        ResolvedTenant tenant = visit.tenant();
        if (!visit.submits() && !isOpen(visit, tenant)) {
            throw Rejected.forbidden("You have no self-service in " + tenant.name() + ".");
        }
        String prefix = tenant.selfServicePrefix().orElse("");
        List<String> environments = visit.self().askerIn(tenant).environmentsIn(tenant);
        var inputs =
                new ArrayList<>(List.of(Input.text("name", "Name", prefix.isEmpty() ? "" : "It starts with " + prefix)
                        .needed()
                        .startingAs(prefix)));
        if (!environments.isEmpty()) {
            inputs.add(Input.select("environment", "Environment", environments));
        }
        var layout = new FormPage.Layout(
                "New namespace",
                "It gets the tenant's quota, rules and people." + lifetimes(tenant, environments),
                new Link(tenant.name(), Link.tenant(tenant.name())),
                inputs,
                "Create");
        if (!visit.submits()) {
            return FormPage.of(layout, visit, List.of());
        }
        ObjectNode namespace = Typed.object(Namespace.class, visit.text("name"));
        ObjectNode labels = namespace.withObject("/metadata/labels").put(Keys.TENANT, tenant.name());
        if (!visit.text("environment").isEmpty()) {
            labels.put(Keys.ENVIRONMENT, visit.text("environment"));
        }
        Write.Verdict verdict = new Write(
                        "POST", ResourceType.of(Namespace.class).path(null), RawClient.JSON, namespace)
                .send(visit.helped());
        return verdict.ok()
                ? new Result.GoTo(Link.to(Link.namespace(visit.text("name")), "done", "created"))
                : FormPage.of(layout, visit, List.of(Say.refusal(verdict.message())));
    }

    private static String lifetimes(ResolvedTenant tenant, List<String> environments) {
        return environments.stream()
                .flatMap(name -> tenant
                        .in("", name)
                        .lifetime()
                        .map(lifetime -> " In " + name + " it is deleted after " + Durations.roughly(lifetime) + ".")
                        .stream())
                .collect(joining());
    }
}
