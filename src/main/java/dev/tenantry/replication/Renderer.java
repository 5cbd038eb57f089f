package dev.tenantry.replication;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.toSet;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.tenantry.api.Json;
import dev.tenantry.api.ResourceBlock;
import dev.tenantry.api.Selector;
import dev.tenantry.kube.Clients;
import dev.tenantry.kube.ObjectKey;
import dev.tenantry.template.MissingKey;
import dev.tenantry.template.TemplateException;
import dev.tenantry.template.YamlDocuments;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.BiPredicate;
import java.util.stream.Stream;

/** Turns a replication's spec into items for one target. What fails is noted, and the rest goes on. */
final class Renderer {
    /** In characters of JSON, for all items of a pass, and for the context of one block. */
    private static final long MAX_SIZE = 4 << 20;

    private static final int MAX_ITEMS = 1000;

    private final Pass pass;
    private final Targets.Wanted wanted;
    private final Sources sources;
    private final List<Item> items = new ArrayList<>();
    private long size;

    Renderer(Pass pass, Targets.Wanted wanted) {
        this.pass = pass;
        this.wanted = wanted;
        this.sources = new Sources(pass, wanted);
    }

    List<Item> render() {
        each(pass.replication().blocks(), "resources", (place, block) -> {
            if (isSelected(block)) {
                each(block.namespacedItems(), place + ".namespacedItems", (at, source) -> copy(at, source, block));
                each(
                        block.rawItems(),
                        place + ".rawItems",
                        (at, raw) -> attempt(
                                at,
                                Failure.NOTHING,
                                () -> add(at, Item.Source.RAW, filled(raw), Item.Lineage.NONE, block)));
                generate(place, block);
            }
        });
        return items;
    }

    private boolean isSelected(ResourceBlock block) {
        Selector selector = requireNonNullElse(block.namespaceSelector(), Replication.EVERYTHING)
                .withValues(wanted.placeholders()::fill);
        return wanted.namespace()
                .map(namespace -> selector.matches(namespace.getMetadata().getLabels()))
                .orElse(true);
    }

    private void copy(String place, ResourceBlock.Source source, ResourceBlock block) {
        Optional<String> name = Optional.ofNullable(source.targetName())
                .or(() -> Optional.ofNullable(source.name()))
                .map(wanted.placeholders()::fill);
        Set<String> selectedBy = Stream.ofNullable(source.selector())
                .flatMap(Selector::requirements)
                .map(Selector.Requirement::key)
                .collect(toSet());
        BiPredicate<ObjectKey, Mark> mayHaveMade = (key, mark) -> mark.parts().contains(Item.Source.COPY)
                && key.type().kind().equals(source.kind())
                && name.map(key.name()::equals).orElse(true);
        try {
            for (Sources.Loaded loaded : sources.load(source, pass.replication().home())) {
                ObjectNode object = Scrubber.scrub(loaded.object(), selectedBy);
                name.ifPresent(chosen -> object.withObjectProperty("metadata").put("name", chosen));
                add(place, Item.Source.COPY, object, loaded.lineage(), block);
            }
        } catch (Stopped stopped) {
            boolean knownGone = Set.of(Sources.NOT_FOUND, Sources.NOT_PERMITTED)
                    .contains(stopped.outcome().reason());
            pass.fail(new Failure(place, stopped.outcome(), knownGone ? Failure.NOTHING : mayHaveMade));
        }
    }

    private void generate(String place, ResourceBlock block) {
        if (block.generators().isEmpty()) {
            return;
        }
        Map<String, Object> data = TemplateData.of(pass.replication(), wanted);
        Item.Lineage lineage = Item.Lineage.NONE;
        long contextSize = 0;
        for (ResourceBlock.ContextSource source : block.contextSources()) {
            try {
                List<Sources.Loaded> loaded = sources.load(source, pass.target().asNamespace());
                contextSize += loaded.stream()
                        .mapToLong(each -> each.object().toString().length())
                        .sum();
                checkSize(contextSize);
                data.put(
                        source.index(),
                        TemplateData.plain(
                                loaded.stream().map(Sources.Loaded::object).toList()));
                // A template may well add to an object that it reads, so its context counts as no origin.
                lineage = loaded.stream()
                        .map(each -> new Item.Lineage(
                                each.lineage().via(), Set.of(), each.lineage().secret()))
                        .reduce(lineage, Item.Lineage::and);
            } catch (Stopped stopped) {
                boolean withdrawn = stopped.outcome().reason().equals(Sources.NOT_PERMITTED);
                pass.fail(new Failure(
                        place + ".context[" + source.index() + "]",
                        stopped.outcome(),
                        withdrawn ? Failure.NOTHING : Renderer::isGenerated));
                return;
            }
        }
        Item.Lineage read = lineage;
        each(
                block.generators(),
                place + ".generators",
                (at, generator) -> attempt(at, Renderer::isGenerated, () -> {
                    for (Object document : run(generator, data)) {
                        add(at, Item.Source.GENERATOR, Json.MAPPER.valueToTree(document), read, block);
                    }
                }));
    }

    private List<Object> run(ResourceBlock.Generator generator, Map<String, Object> data) {
        String output;
        try {
            output = pass.template(generator.template())
                    .render(
                            data,
                            MissingKey.valueOf(generator.missingKey().name().toUpperCase(Locale.ROOT)));
        } catch (TemplateException e) {
            throw Stopped.terminal("TemplateFailed", Clients.describe(e));
        }
        try {
            return YamlDocuments.parse(output);
        } catch (TemplateException e) {
            throw Stopped.terminal("TemplateFailed", "in its output, " + Clients.describe(e));
        }
    }

    private void add(String place, Item.Source source, JsonNode node, Item.Lineage lineage, ResourceBlock block) {
        if (node.path("kind").asText().endsWith("List") && node.path("items").isArray()) {
            node.get("items").forEach(element -> add(place, source, element, lineage, block));
            return;
        }
        if (!(node instanceof ObjectNode object) || !node.path("metadata").isObject()) {
            throw Stopped.terminal(Gate.INVALID, "it is not an object with apiVersion, kind and metadata");
        }
        size += object.toString().length();
        checkSize(items.size() < MAX_ITEMS ? size : Long.MAX_VALUE);
        if (block.additionalMetadata() != null) {
            put(object, "labels", block.additionalMetadata().labels());
            put(object, "annotations", block.additionalMetadata().annotations());
        }
        items.add(new Item(place, source, object, lineage));
    }

    private void put(ObjectNode object, String map, Map<String, String> entries) {
        ObjectNode metadata = object.withObjectProperty("metadata");
        ObjectNode existing = metadata.get(map) instanceof ObjectNode given ? given : metadata.putObject(map);
        wanted.placeholders().fill(entries).forEach(existing::put);
    }

    /** Placeholders stand for names, which need no escaping, so they can be replaced in the JSON itself. */
    private JsonNode filled(JsonNode raw) {
        return Json.read(wanted.placeholders().fill(raw.toString()), JsonNode.class);
    }

    private void attempt(String place, BiPredicate<ObjectKey, Mark> mayHaveMade, Runnable step) {
        try {
            step.run();
        } catch (Stopped stopped) {
            boolean cutShort = stopped.outcome().reason().equals("TooLarge");
            pass.fail(new Failure(place, stopped.outcome(), cutShort ? (key, mark) -> true : mayHaveMade));
        }
    }

    private static boolean isGenerated(ObjectKey key, Mark mark) {
        return mark.parts().contains(Item.Source.GENERATOR);
    }

    private static void checkSize(long size) {
        if (size > MAX_SIZE) {
            throw Stopped.terminal(
                    "TooLarge",
                    "one target gets at most " + MAX_ITEMS + " objects and 4 MiB, from at most 4 MiB of context");
        }
    }

    private static <T> void each(List<T> list, String place, BiConsumer<String, T> action) {
        for (int i = 0; i < list.size(); i++) {
            action.accept(place + "[" + i + "]", list.get(i));
        }
    }
}
