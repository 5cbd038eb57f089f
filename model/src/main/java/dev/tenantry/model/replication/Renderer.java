package dev.tenantry.model.replication;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.toSet;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.tenantry.api.Json;
import dev.tenantry.api.ResourceBlock;
import dev.tenantry.api.Selector;
import dev.tenantry.common.Failures;
import dev.tenantry.common.Memo;
import dev.tenantry.template.MissingKey;
import dev.tenantry.template.TemplateException;
import dev.tenantry.template.YamlDocuments;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Turns a replication's spec into items for one target. What fails is noted, and the rest goes on. */
public final class Renderer {
    /** As {@link Sizes} counts, for all items of a pass, and for the context of one block. */
    private static final long MAX_SIZE = 4 << 20;

    private static final int MAX_ITEMS = 1000;

    /** What a block's templates see. {@code empty} are the places of the references that found nothing. */
    private record Context(Map<String, Object> data, Item.Lineage lineage, List<String> empty) {
        /** No grant allows it to be read, so the templates give nothing. */
        static final Context WITHDRAWN = new Context(Map.of(), Item.Lineage.NONE, List.of("withdrawn"));
    }

    private final PassInProgress pass;
    private final Doubts doubts;
    private final Wanted wanted;

    private final List<Item> items = new ArrayList<>();
    private long size;

    public Renderer(PassInProgress pass, Wanted wanted) {
        this.pass = pass;
        this.doubts = new Doubts(pass);
        this.wanted = wanted;
    }

    public List<Item> render(List<ResourceBlock> blocks) {
        each(blocks, "resources", this::render);
        return items;
    }

    private void render(String place, ResourceBlock block) {
        var steps = new LinkedHashMap<Entry, Consumer<Entry>>();
        each(
                block.namespacedItems(),
                place + ".namespacedItems",
                (at, source) -> steps.put(Entry.of(at, Item.Source.COPY, source), entry -> copy(entry, source, block)));
        each(
                block.rawItems(),
                place + ".rawItems",
                (at, raw) -> steps.put(
                        Entry.of(at, Item.Source.RAW, raw),
                        entry -> add(entry, filled(raw), Item.Lineage.NONE, block)));
        var context = new Memo<String, Optional<Context>>(at -> loadContext(at, block));
        each(
                block.generators(),
                place + ".generators",
                (at, generator) -> steps.put(
                        Entry.of(at, Item.Source.GENERATOR, generator, block.contextSources()),
                        entry -> context.get(place)
                                .ifPresentOrElse(
                                        loaded -> generate(entry, generator, loaded, block),
                                        () -> pass.leftovers().failed(entry))));
        steps.keySet().forEach(pass.leftovers()::answered);

        Selector selector = requireNonNullElse(block.namespaceSelector(), Replication.EVERYTHING);
        if (wanted.matches(selector)) {
            steps.forEach(this::attempt);
            return;
        }
        pass.foundNothing(place + ".namespaceSelector");
        steps.keySet().stream()
                .filter(entry -> entry.source() == Item.Source.COPY)
                .forEach(entry -> pass.foundNothing(entry.place()));
        doubts.aboutSelector(place + ".namespaceSelector", selector, steps.keySet());
    }

    private void attempt(Entry entry, Consumer<Entry> step) {
        try {
            pass.checkMayGoOn();
            step.accept(entry);
        } catch (Stopped stopped) {
            pass.fail(entry, stopped.outcome());
        }
    }

    private void copy(Entry entry, ResourceBlock.Source source, ResourceBlock block) {
        Optional<String> name = Optional.ofNullable(source.targetName())
                .or(() -> Optional.ofNullable(source.name()))
                .map(wanted.placeholders()::fill);
        Set<String> selectedBy = Stream.ofNullable(source.selector())
                .flatMap(Selector::requirements)
                .map(Selector.Requirement::key)
                .collect(toSet());
        doubts.aboutGrants(entry);
        SourceLookup.Found found;
        try {
            found = load(source, pass.replication().home());
        } catch (Stopped stopped) {
            if (!Set.of(SourceLookup.NOT_FOUND, SourceLookup.NOT_PERMITTED)
                    .contains(stopped.outcome().reason())) {
                throw stopped;
            }
            // That is a clear answer about the entry's own copies, but it may be a slip in what made others.
            pass.fail(new Failure(entry.place(), stopped.outcome()));
            pass.leftovers().hold(key -> source.targetName() == null || name.equals(Optional.of(key.name())));
            return;
        }
        if (!found.any()) {
            pass.foundNothing(entry.place());
            doubts.aboutReference(entry, source.kind(), name);
        }
        for (SourceLookup.Loaded loaded : found.objects()) {
            NamespaceBound.checkCanLast(loaded.object());
            ObjectNode object = Scrubber.scrub(loaded.object(), selectedBy);
            name.ifPresent(chosen -> object.withObjectProperty("metadata").put("name", chosen));
            add(entry, object, loaded.lineage(), block);
        }
    }

    private SourceLookup.Found load(ResourceBlock.Reference reference, Optional<String> defaultNamespace) {
        return pass.load(
                SourceLookup.of(
                        reference,
                        pass.type(reference.apiVersion(), reference.kind()),
                        wanted.placeholders(),
                        defaultNamespace),
                reference.optional());
    }

    /** Empty if it has failed. */
    private Optional<Context> loadContext(String place, ResourceBlock block) {
        Map<String, Object> data = TemplateData.of(pass.replication(), wanted);
        Item.Lineage lineage = Item.Lineage.NONE;
        var empty = new ArrayList<String>();
        long contextSize = 0;
        for (ResourceBlock.ContextSource source : block.contextSources()) {
            String at = place + ".context[" + source.index() + "]";
            try {
                pass.checkMayGoOn();
                List<SourceLookup.Loaded> loaded =
                        load(source, pass.target().asNamespace()).objects();
                contextSize += loaded.stream()
                        .mapToLong(each -> Sizes.of(each.object()))
                        .sum();
                checkSize(contextSize);
                data.put(
                        source.index(),
                        TemplateData.plain(
                                loaded.stream().map(SourceLookup.Loaded::object).toList()));
                if (loaded.isEmpty()) {
                    empty.add(at);
                }
                // A template may well add to an object that it reads, so its context counts as no origin.
                lineage = loaded.stream()
                        .map(each -> new Item.Lineage(
                                each.lineage().via(), Set.of(), each.lineage().secret()))
                        .reduce(lineage, Item.Lineage::and);
            } catch (Stopped stopped) {
                pass.fail(new Failure(at, stopped.outcome()));
                pass.leftovers().hold(key -> true);
                return stopped.outcome().reason().equals(SourceLookup.NOT_PERMITTED)
                        ? Optional.of(Context.WITHDRAWN)
                        : Optional.empty();
            }
        }
        return Optional.of(new Context(data, lineage, empty));
    }

    private void generate(Entry entry, ResourceBlock.Generator generator, Context context, ResourceBlock block) {
        doubts.aboutGrants(entry);
        if (context.equals(Context.WITHDRAWN)) {
            return;
        }
        List<Object> documents = run(generator, context.data());
        doubts.aboutTemplate(
                entry,
                documents.isEmpty(),
                () -> context.empty().stream()
                        .findFirst()
                        .map(at -> at + " finds nothing")
                        .or(() -> missingKey(generator, context.data())
                                .map(key -> entry.place() + " reads a key that is missing (" + key
                                        + "), where index would allow for that")));
        documents.forEach(document -> add(entry, Json.MAPPER.valueToTree(document), context.lineage(), block));
    }

    private Optional<String> missingKey(ResourceBlock.Generator generator, Map<String, Object> data) {
        try {
            pass.template(generator.template()).render(data, MissingKey.ERROR, pass.effort());
            return Optional.empty();
        } catch (TemplateException e) {
            return Optional.of(Failures.describe(e));
        }
    }

    private List<Object> run(ResourceBlock.Generator generator, Map<String, Object> data) {
        String output;
        try {
            output = pass.template(generator.template())
                    .render(
                            data,
                            MissingKey.valueOf(generator.missingKey().name().toUpperCase(Locale.ROOT)),
                            pass.effort());
            pass.effort().add(output.length() / 2); // For reading it as YAML.
        } catch (TemplateException e) {
            throw Stopped.terminal("TemplateFailed", Failures.describe(e));
        }
        try {
            return YamlDocuments.parse(output);
        } catch (TemplateException e) {
            throw Stopped.terminal("TemplateFailed", "in its output, " + Failures.describe(e));
        }
    }

    private void add(Entry entry, JsonNode node, Item.Lineage lineage, ResourceBlock block) {
        if (node.path("kind").asText().endsWith("List") && node.path("items").isArray()) {
            node.get("items").forEach(element -> add(entry, element, lineage, block));
            return;
        }
        if (!(node instanceof ObjectNode object) || !node.path("metadata").isObject()) {
            throw Stopped.terminal(Gate.INVALID, "it is not an object with apiVersion, kind and metadata");
        }
        size += Sizes.of(object);
        checkSize(items.size() < MAX_ITEMS ? size : Long.MAX_VALUE);
        if (block.additionalMetadata() != null) {
            put(object, "labels", block.additionalMetadata().labels());
            put(object, "annotations", block.additionalMetadata().annotations());
        }
        items.add(new Item(entry, object, lineage));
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
