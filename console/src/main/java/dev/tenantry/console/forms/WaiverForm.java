package dev.tenantry.console.forms;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.tenantry.api.Guardrails;
import dev.tenantry.api.OptionType;
import dev.tenantry.api.Waiver;
import dev.tenantry.console.web.Link;
import dev.tenantry.console.web.Result;
import dev.tenantry.console.web.Visit;
import dev.tenantry.inspect.manifest.BadInput;
import dev.tenantry.model.policy.BuiltInOptions;
import dev.tenantry.model.tenant.ResolvedTenant;
import dev.tenantry.runtime.client.ApiReader;
import java.time.Duration;
import java.util.List;
import java.util.Map;

/** Grants a tenant an exception that ends. */
public final class WaiverForm {
    private static final Duration USUAL = Duration.ofDays(14);

    private WaiverForm() {}

    public static Result answer(Visit visit) {
        ResolvedTenant tenant = visit.tenant();
        var cluster = new ApiReader(visit.client());
        List<String> options =
                BuiltInOptions.with(BuiltInOptions.customAmong(
                                cluster.all(OptionType.class).orElse(List.of())))
                        .keySet()
                        .stream()
                        .sorted()
                        .toList();
        List<String> guardrails =
                cluster.one(Guardrails.class, Guardrails.NAME).flatMap(Guardrails::readableSpec).stream()
                        .flatMap(spec -> spec.policies().keySet().stream())
                        .sorted()
                        .toList();
        var layout = new FormPage.Layout(
                "Grant a Waiver",
                "It allows more values of an option, or lifts a guardrail, until it ends.",
                new Link(tenant.name(), Link.tenant(tenant.name())),
                List.of(
                        Input.text("name", "Name", "").needed().startingAs(tenant.name() + "-"),
                        Input.select("option", "Option", options).or("None"),
                        Input.of(Input.Type.lines, "values", "Values to allow", "One on each line.")
                                .or(""),
                        Input.select("guardrail", "Guardrail to lift", guardrails)
                                .or("None"),
                        Input.environment(tenant),
                        Input.until(visit.now().plus(USUAL)),
                        Input.text("reason", "Reason", "Whoever may read Waivers sees it.")
                                .needed()),
                "Review");
        return ChangeFlow.create(visit, layout, () -> manifest(visit, tenant));
    }

    private static ObjectNode manifest(Visit visit, ResolvedTenant tenant) {
        List<String> values = visit.text("values")
                .lines()
                .map(String::strip)
                .filter(line -> !line.isEmpty())
                .toList();
        if (values.isEmpty() != visit.text("option").isEmpty()) {
            throw new BadInput("An option and the values to allow go together: give both, or neither");
        }
        ObjectNode waiver = Typed.object(Waiver.class, visit.text("name"));
        ObjectNode spec =
                waiver.putObject("spec").put("reason", visit.text("reason")).put("expires", Typed.future(visit));
        Typed.put(spec, "/tenantRef/name", tenant.name());
        Typed.put(spec, "/environments", Typed.list(visit.text("environment")));
        Typed.put(
                spec, "/options", values.isEmpty() ? Map.of() : Map.of(visit.text("option"), Map.of("values", values)));
        Typed.put(spec, "/guardrails", Typed.list(visit.text("guardrail")));
        return waiver;
    }
}
