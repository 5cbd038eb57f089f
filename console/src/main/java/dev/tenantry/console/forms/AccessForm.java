package dev.tenantry.console.forms;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.tenantry.api.Json;
import dev.tenantry.api.Tenant;
import dev.tenantry.common.ObjectKey;
import dev.tenantry.common.ResourceType;
import dev.tenantry.console.web.Link;
import dev.tenantry.console.web.Result;
import dev.tenantry.console.web.Visit;
import dev.tenantry.model.tenant.ResolvedTenant;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Adds a member whose access ends. */
public final class AccessForm {
    private static final Duration USUAL = Duration.ofHours(8);

    private AccessForm() {}

    public static Result answer(Visit visit) {
        ResolvedTenant tenant = visit.tenant();
        var key = new ObjectKey(ResourceType.of(Tenant.class), null, tenant.name());
        JsonNode stored = Draft.read(visit.client(), key);
        var inputs = new ArrayList<>(
                Typed.personFields("Member").stream().map(Input::needed).toList());
        inputs.addAll(List.of(
                Input.select("role", "Role", List.of("view", "edit", "admin")),
                Input.environment(tenant),
                Input.until(visit.now().plus(USUAL))));
        var flow = new ChangeFlow(
                visit,
                new FormPage.Layout(
                        "Temporary access",
                        "The member loses the role at that time, as long as the operator runs.",
                        new Link(tenant.name(), Link.tenant(tenant.name())),
                        inputs,
                        "Review"),
                Optional.empty());
        return visit.submits()
                ? flow.answer(() -> ChangeFlow.text(withMember(Draft.editable(stored), tenant, visit)), false)
                : flow.open(key, stored);
    }

    private static ObjectNode withMember(ObjectNode tenant, ResolvedTenant resolved, Visit visit) {
        ObjectNode member = Typed.person(visit).put("expires", Typed.future(visit));
        Typed.put(member, "/clusterRoles", List.of(visit.text("role")));
        Typed.put(member, "/environments", Typed.list(visit.text("environment")));
        Predicate<JsonNode> same = other -> Stream.of("kind", "name", "namespace")
                .allMatch(field -> other.path(field).equals(member.path(field)));
        ArrayNode members = tenant.withArray("/spec/members");
        if (members.valueStream().noneMatch(same)) {
            // A Tenant's entry for someone replaces all that its class has for them, so those have to come along.
            resolved.readableSpec().stream()
                    .flatMap(spec -> spec.members().stream())
                    .filter(Predicate.not(resolved.inherited()::contains))
                    .<JsonNode>map(Json.MAPPER::valueToTree)
                    .filter(same)
                    .forEach(members::add);
        }
        members.add(member);
        return tenant;
    }
}
