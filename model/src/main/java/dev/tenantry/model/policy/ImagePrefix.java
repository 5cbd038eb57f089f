package dev.tenantry.model.policy;

import com.google.re2j.Pattern;
import java.util.Locale;
import java.util.Optional;

/** Spells images, and the prefixes that rules allow, as a container runtime does: registry first. */
final class ImagePrefix {
    /** [registry[:port]/]path[:tag][@digest]. Runtimes refuse anything else, or might read it in ways of their own. */
    static final String WELL_FORMED =
            "^(([a-zA-Z0-9.-]+|\\[[0-9a-fA-F:]+\\])(:[0-9]+)?/)?[a-z0-9][a-z0-9._-]*(/[a-z0-9][a-z0-9._-]*)*"
                    + "(:\\w[\\w.-]*)?(@[\\w+.-]+:[0-9a-fA-F]+)?$";

    private static final Pattern IMAGE = Pattern.compile(WELL_FORMED);
    private static final Pattern NAMES_A_REGISTRY = Pattern.compile("[.:A-Z]|^localhost$");
    private static final String DOCKER_HUB = "docker.io";
    private static final Pattern REGISTRY =
            Pattern.compile("(?i)([a-z0-9-]+(\\.[a-z0-9-]+)*|\\[[0-9a-f:]+\\])(:[0-9]+)?");
    /** No valid host name, but runtimes pull from it all the same, unless it has a port. */
    private static final Pattern REGISTRY_WITH_UNDERSCORES = Pattern.compile("(?i)[a-z0-9][\\w-]*(\\.[\\w-]+)+");

    private static final Pattern PATH =
            Pattern.compile("(/[a-z0-9][a-z0-9._-]*){0,7}(:\\w[\\w.-]*)?(@[a-z0-9]+:[0-9a-f]+)?");

    private ImagePrefix() {}

    static Optional<String> canonical(String value) {
        String[] parts = value.replaceFirst("/$", "").split("/", 2);
        String path = parts.length == 1 ? "" : "/" + parts[1];
        String registry = registryOf(parts[0]);
        // On its own, "redis:7" is an image and its tag, as a runtime would take it.
        boolean tagged = !value.contains("/") && value.matches("(?!localhost:)[^.\\[]+:.*");
        if (tagged || !isRegistry(parts[0])) {
            // With a slash, "bitnami/" is an organisation; without, "nginx" is an official image.
            path = (value.contains("/") ? "/" : "/library/") + parts[0] + path;
            registry = DOCKER_HUB;
        }
        return PATH.matches(path) ? Optional.of(registry + path) : Optional.empty();
    }

    /** A Pod's image with nothing left implied, or nothing if it is malformed. */
    static Optional<String> spelledOut(String image) {
        String[] parts = image.split("/", 2);
        boolean qualified =
                parts.length == 2 && NAMES_A_REGISTRY.matcher(parts[0]).find();
        String registry = qualified ? registryOf(parts[0]) : DOCKER_HUB;
        String path = qualified ? parts[1] : image;
        return Optional.of(registry + (registry.equals(DOCKER_HUB) && !path.contains("/") ? "/library/" : "/") + path)
                .filter(whole -> IMAGE.matches(image));
    }

    /** Both are spelled out. A prefix with a tag or a digest covers only that very image. */
    static boolean covers(String prefix, String image) {
        String repository = image.replaceFirst("^([^/]+/[^:@]*).*", "$1");
        return image.equals(prefix) || (repository + "/").startsWith(prefix + "/");
    }

    private static String registryOf(String written) {
        return written.toLowerCase(Locale.ROOT).replaceFirst("^index[.]docker[.]io$", DOCKER_HUB);
    }

    private static boolean isRegistry(String first) {
        return (REGISTRY.matches(first) || REGISTRY_WITH_UNDERSCORES.matches(first))
                && (first.contains(".") || first.contains(":") || first.equals("localhost"));
    }
}
