package dev.tenantry.gateway.http;

import static java.util.Objects.requireNonNullElse;

import dev.tenantry.api.Keys;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * What a request's path addresses. The gateway passes on unread whatever is not written in this usual way.
 *
 * @param watches whether it is one of the older paths under {@code /watch/}
 * @param name still encoded
 */
public record ApiPath(
        String apiVersion,
        boolean watches,
        @Nullable String namespace,
        String resource,
        @Nullable String name,
        boolean subresource) {
    public static final String NAMESPACES = "/api/v1/namespaces";

    private static final String WORD = "[a-z0-9][a-z0-9.-]*+";
    private static final Pattern FORM = Pattern.compile(
            ("/(?:api/(?<core>v1)|apis/(?<group>W/W))(?<watch>/watch)?(?:/namespaces/(?<namespace>W)(?!/(?:status|finalize)$))?"
                            + "/(?<resource>W)(?:/(?<name>[^/]+)(?<more>/.+)?)?/?")
                    .replace("W", WORD));

    public static Optional<ApiPath> parse(String path) {
        Matcher parts = FORM.matcher(path);
        return parts.matches()
                ? Optional.of(new ApiPath(
                        requireNonNullElse(parts.group("core"), parts.group("group")),
                        parts.group("watch") != null,
                        parts.group("namespace"),
                        parts.group("resource"),
                        parts.group("name"),
                        parts.group("more") != null))
                : Optional.empty();
    }

    public static String root(String apiVersion) {
        return (apiVersion.contains("/") ? "/apis/" : "/api/") + apiVersion;
    }

    public String group() {
        return apiVersion.substring(0, Math.max(0, apiVersion.indexOf('/')));
    }

    public boolean is(String otherGroup, String otherResource) {
        return group().equals(otherGroup) && resource.equals(otherResource) && namespace == null && !subresource;
    }

    public boolean isNamespaces() {
        return is("", "namespaces");
    }

    public boolean isTenants() {
        return is(Keys.GROUP, "tenants") && !watches;
    }

    /** Whether it stands for every object of its kind in the cluster. */
    public boolean isEverything() {
        return namespace == null && name == null;
    }

    /** Its name, if that needs no decoding. */
    public Optional<String> plainName() {
        return Optional.ofNullable(name).filter(each -> each.matches(WORD));
    }

    /** The namespace that it lies in, or that it is. */
    public Optional<String> home() {
        return Optional.ofNullable(isNamespaces() ? name : namespace).filter(each -> each.matches(WORD));
    }

    /** The path of its kind in one namespace, or with none in all. */
    public String in(@Nullable String other) {
        return root(apiVersion) + (other == null ? "" : "/namespaces/" + other) + "/" + resource;
    }
}
