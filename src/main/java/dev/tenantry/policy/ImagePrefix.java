package dev.tenantry.policy;

import com.google.re2j.Pattern;
import java.util.Locale;
import java.util.Optional;

/** Spells a rule's image value as a container runtime spells images: registry first. */
final class ImagePrefix {
    private static final String DOCKER_HUB = "docker.io";
    private static final Pattern REGISTRY =
            Pattern.compile("(?i)([a-z0-9-]+(\\.[a-z0-9-]+)*|\\[[0-9a-f:]+\\])(:[0-9]+)?");
    private static final Pattern PATH =
            Pattern.compile("(/[a-z0-9][a-z0-9._-]*){0,7}(:\\w[\\w.-]*)?(@[a-z0-9]+:[0-9a-f]+)?");

    private ImagePrefix() {}

    static Optional<String> canonical(String value) {
        String[] parts = value.replaceFirst("/$", "").split("/", 2);
        String path = parts.length == 1 ? "" : "/" + parts[1];
        String registry = parts[0].toLowerCase(Locale.ROOT).replaceFirst("^index[.]docker[.]io$", DOCKER_HUB);
        // On its own, "redis:7" is an image and its tag, as a runtime would take it.
        boolean tagged = !value.contains("/") && value.matches("(?!localhost:)[^.\\[]+:.*");
        if (tagged || !isRegistry(parts[0])) {
            // With a slash, "bitnami/" is an organisation; without, "nginx" is an official image.
            path = (value.contains("/") ? "/" : "/library/") + parts[0] + path;
            registry = DOCKER_HUB;
        }
        return PATH.matches(path) ? Optional.of(registry + path) : Optional.empty();
    }

    private static boolean isRegistry(String first) {
        return REGISTRY.matches(first) && (first.contains(".") || first.contains(":") || first.equals("localhost"));
    }
}
