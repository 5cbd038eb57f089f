package dev.tenantry.console.web;

import dev.tenantry.api.Form;
import dev.tenantry.api.Keys;
import dev.tenantry.api.Tenant;
import dev.tenantry.inspect.overview.ReadableTenants;
import dev.tenantry.inspect.overview.Self;
import dev.tenantry.model.tenant.ResolvedTenant;
import io.fabric8.kubernetes.api.model.Namespace;
import io.fabric8.kubernetes.client.KubernetesClient;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * One request, and the clients that have its caller's credentials.
 *
 * @param client gets the API server's own answers
 * @param helped also gets the gateway's help, such as a list across the caller's namespaces
 * @param values those of the path, the query and the form
 */
public record Visit(
        KubernetesClient client,
        KubernetesClient helped,
        Self self,
        boolean submits,
        Map<String, String> values,
        Instant now) {
    /** Empty if it was not given. A browser ends a text area's lines with a carriage return. */
    public String typed(String key) {
        return values.getOrDefault(key, "").replace("\r\n", "\n");
    }

    public String text(String key) {
        return typed(key).strip();
    }

    /** The Tenant that the path names. */
    public ResolvedTenant tenant() {
        return findTenant(name("tenant"))
                .orElseThrow(() -> Rejected.notFound("No tenant is named \"" + name("tenant") + "\"."));
    }

    public Optional<ResolvedTenant> findTenant(String name) {
        return Optional.ofNullable(client.resources(Tenant.class).withName(name).get())
                .map(found -> ReadableTenants.resolve(client, List.of(found)).get(0));
    }

    /** The Namespace that the path names, which is a tenant's. */
    public Namespace namespace() {
        return Optional.ofNullable(
                        client.namespaces().withName(name("namespace")).get())
                .filter(found -> Keys.tenantOf(found).isPresent())
                .orElseThrow(() -> Rejected.notFound("No tenant has a namespace named \"" + name("namespace") + "\"."));
    }

    /** A name becomes part of a URL, where a slash would lead to another object. */
    public String name(String key) {
        if (!isName(text(key))) {
            throw Rejected.notFound("No " + key + " can have that name.");
        }
        return text(key);
    }

    public static boolean isName(String text) {
        return text.length() <= Form.DNS_LABEL.maxLength()
                && text.matches(Form.DNS_LABEL.pattern().orElseThrow());
    }
}
