package dev.tenantry.model.policy;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.toMap;

import dev.tenantry.api.Json;
import dev.tenantry.api.OptionType;
import dev.tenantry.api.OptionTypeSpec;
import dev.tenantry.api.ProviderFrom;
import dev.tenantry.common.Owned;
import dev.tenantry.model.admission.Cel;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The options in {@code built-in-options.yaml}. They are compiled from there, whatever the cluster's copies say. */
public final class BuiltInOptions {
    static final String EXTERNAL_IP = "external-ip";
    public static final String TOLERATION = "toleration";
    public static final SortedMap<String, Option> ALL = load();

    /** These came after the first release, so an admin may have an OptionType of that name already. */
    private static final Set<String> LATER = Set.of(TOLERATION, "volume-attributes-class");

    private record Entry(
            String description,
            @Nullable Comparison comparison,
            Option.@Nullable Implied implied,
            OptionTypeSpec.@Nullable Catalog catalog,
            List<Place> fields) {}

    private record Place(
            String on,
            String path,
            Site.@Nullable Unset unset,
            @Nullable String legacy) {
        Stream<Site> sites() {
            String resource = on.split("[.]", 2)[0];
            String group = on.substring(Math.min(on.length(), resource.length() + 1));
            FieldPath older = legacy == null ? null : FieldPath.parse(legacy);
            return Stream.concat(
                    Stream.of(new Site(
                            null,
                            group,
                            resource,
                            FieldPath.parse(path),
                            requireNonNullElse(unset, Site.Unset.IGNORED),
                            older)),
                    Stream.ofNullable(older)
                            .map(each -> new Site(null, group, resource, each, Site.Unset.IGNORED, null)));
        }
    }

    private BuiltInOptions() {}

    static boolean includes(Option option) {
        return Optional.ofNullable(ALL.get(option.name()))
                .filter(own -> own.sites().equals(option.sites()) && own.spec().equals(option.spec()))
                .isPresent();
    }

    /** Whether it is an admin's own, and no copy of a built-in one. */
    public static boolean isCustom(OptionType type) {
        return !ALL.containsKey(type.name()) || (LATER.contains(type.name()) && !Owned.isMarked(type));
    }

    /** The specs of the custom ones that can be read, by name. */
    public static Map<String, OptionTypeSpec> customAmong(List<OptionType> types) {
        return types.stream()
                .filter(type -> type.specProblem().isEmpty() && isCustom(type))
                .collect(toMap(OptionType::name, OptionType::getSpec));
    }

    /** For where it does not matter whose a shared field is. */
    public static SortedMap<String, Option> with(Map<String, OptionTypeSpec> custom) {
        return with(custom, lookup -> Referents.NONE);
    }

    public static SortedMap<String, Option> with(
            Map<String, OptionTypeSpec> custom, Function<ProviderFrom.Lookup, Referents> lookUp) {
        var all = new TreeMap<>(ALL);
        custom.forEach((name, spec) -> all.put(name, Option.custom(name, spec, lookUp)));
        return all;
    }

    private static SortedMap<String, Option> load() {
        var options = new TreeMap<String, Option>();
        for (var named :
                Cel.parse(BuiltInOptions.class, "built-in-options.yaml").properties()) {
            Entry entry = Json.MAPPER.convertValue(named.getValue(), Entry.class);
            List<Site> sites = entry.fields().stream().flatMap(Place::sites).toList();
            var published = sites.stream()
                    .map(site -> new OptionTypeSpec.OptionField(
                            null, site.group(), site.resource(), site.path().text()))
                    .toList();
            options.put(
                    named.getKey(),
                    new Option(
                            named.getKey(),
                            requireNonNullElse(entry.comparison(), Comparison.EXACT),
                            requireNonNullElse(entry.implied(), Option.Implied.NOTHING),
                            sites,
                            new OptionTypeSpec(entry.description(), published, entry.catalog())));
        }
        return Collections.unmodifiableSortedMap(options);
    }
}
