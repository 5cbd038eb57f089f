package dev.tenantry.model.policy;

import dev.tenantry.api.Json;
import dev.tenantry.api.OptionTypeSpec;
import dev.tenantry.api.ProviderFrom;
import dev.tenantry.common.ResourceType;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/** An OptionType as the compiler sees it. */
public record Option(
        String name, Comparison comparison, Implied implied, List<Site> sites, OptionTypeSpec spec, boolean trial) {
    Option(String name, Comparison comparison, Implied implied, List<Site> sites, OptionTypeSpec spec) {
        this(name, comparison, implied, sites, spec, false);
    }

    /** The same, as the rules on trial have it. They have slots of their own. */
    Option onTrial() {
        return new Option(name, comparison, implied, sites, spec, true);
    }

    /** As {@code plural} or {@code plural.group}. */
    public Stream<String> resources() {
        return sites.stream()
                .map(site -> ResourceType.resource(site.group(), site.resource()))
                .distinct();
    }

    /** What Kubernetes puts into an unset field before any webhook sees it. That value counts as unset. */
    enum Implied {
        NOTHING,
        DEFAULT_CLASS,
        PULL_POLICY
    }

    /** Images whose pull policy Kubernetes defaults to Always: those tagged latest, or with neither tag nor digest. */
    static final String ALWAYS_PULLED = ":latest(@.*)?$|^([^@]*/)?[^:@/]*$";

    /** From the keys of a pull policy to those of its image, in a container or in an image volume. */
    static List<String> imageBeside(List<String> pullPolicy) {
        return pullPolicy.size() == 1 ? List.of("image") : List.of("image", "reference");
    }

    public static Option custom(String name, OptionTypeSpec spec, Function<ProviderFrom.Lookup, Referents> lookUp) {
        var sites = new ArrayList<Site>();
        for (OptionTypeSpec.OptionField field : spec.fields()) {
            var path = FieldPath.parse(field.path());
            var unset = path.leaf().isEmpty() ? Site.Unset.IGNORED : Site.Unset.FILLED;
            ProviderFrom from = field.providerFrom();
            if (from == null) {
                sites.add(new Site(field.provider(), field.group(), field.resource(), path, unset, null));
            } else {
                var shared = new SharedField(
                        from,
                        from.lookup() == null ? Referents.NONE : lookUp.apply(from.lookup()),
                        GuardPlanner.identifier(
                                "provider", name, Integer.toString(spec.fields().indexOf(field))));
                from.providers()
                        .forEach(provider -> sites.add(
                                new Site(provider, field.group(), field.resource(), path, unset, null, shared)));
                sites.add(new Site(null, field.group(), field.resource(), path, unset, null, shared));
            }
        }
        return new Option(
                name,
                spec.comparison() == null
                        ? Comparison.EXACT
                        : Json.MAPPER.convertValue(spec.comparison(), Comparison.class),
                Implied.NOTHING,
                sites,
                spec);
    }

    /** Each slot is resolved on its own. */
    List<Slot> slots() {
        return sites.stream().map(this::slotOf).distinct().toList();
    }

    Slot slotOf(Site site) {
        return new Slot(name, site.provider(), trial);
    }

    public boolean isFilled() {
        return sites.stream().anyMatch(Site::isFilled);
    }
}
