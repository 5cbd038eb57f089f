package dev.tenantry.cli.importer;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.tenantry.api.Json;
import dev.tenantry.inspect.manifest.Manifest;
import dev.tenantry.template.MissingKey;
import dev.tenantry.template.Template;
import dev.tenantry.template.TemplateException;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The circumstances of an entry in a Tenant's {@code rules}.
 *
 * @param everywhere whether it holds in all of the tenant's namespaces
 * @param forTenantUsers whether it holds for all but administrators, at least
 * @param tenant what a template in the rule may see of the Tenant
 */
record EnforceRule(
        String action, boolean everywhere, boolean forEveryone, boolean forTenantUsers, Map<String, ?> tenant) {
    private static final String NAMESPACE_NAME = "\\{\\{ *\\$?[.]namespace[.]metadata[.]name *\\}\\}";

    static EnforceRule of(Cursor rule, Cursor object) {
        Manifest manifest = object.manifest();
        List<String> audience = rule.get("audience").items().stream()
                .map(each -> each.get("kind").text() + " " + each.get("name").text())
                .toList();
        ObjectNode visible =
                Trees.put(Trees.object(), "data", object.get("spec").get("data").freeForm());
        return new EnforceRule(
                rule.get("enforce").get("action").oneOf("deny", "allow", "audit"),
                Selectors.takesAll(rule.get("namespaceSelector"), manifest.name()),
                audience.isEmpty(),
                audience.isEmpty()
                        || audience.contains("Custom CapsuleUser")
                        || audience.contains("Custom TenantOwner"),
                Map.of(
                        "metadata", Map.of("name", manifest.name(), "labels", manifest.labels()),
                        "spec", Json.MAPPER.convertValue(visible, Object.class)));
    }

    boolean always() {
        return everywhere && forEveryone;
    }

    /** What it means to leave the rule behind. */
    Remark.Severity severity() {
        return action.equals("audit") ? Remark.Severity.dropped : Remark.Severity.lost;
    }

    /** Fills in what is known of the Tenant, and leaves a placeholder for the namespace's name. */
    Optional<String> render(String text) {
        try {
            return Optional.of(Template.parse(text.replaceAll(NAMESPACE_NAME, "{{ \"{{namespace}}\" }}"))
                    .render(Map.of("tenant", tenant), MissingKey.ERROR));
        } catch (TemplateException needsMore) {
            return Optional.empty();
        }
    }
}
