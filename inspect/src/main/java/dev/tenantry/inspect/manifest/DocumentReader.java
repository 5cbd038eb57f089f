package dev.tenantry.inspect.manifest;

import dev.tenantry.common.Failures;
import dev.tenantry.template.format.YamlScalars;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.api.lowlevel.Parse;
import org.snakeyaml.engine.v2.events.AliasEvent;
import org.snakeyaml.engine.v2.events.Event;
import org.snakeyaml.engine.v2.events.NodeEvent;
import org.snakeyaml.engine.v2.events.ScalarEvent;
import org.snakeyaml.engine.v2.exceptions.Mark;
import org.snakeyaml.engine.v2.exceptions.MarkedYamlEngineException;
import org.snakeyaml.engine.v2.exceptions.ReaderException;
import org.snakeyaml.engine.v2.exceptions.YamlEngineException;

/** Reads the YAML or JSON documents of one file as Kubernetes would, keeping lines and how scalars were written. */
final class DocumentReader {
    private static final String UNRENDERED =
            ManifestFiles.UNRENDERED + ", or put a value that starts with {{ in quotes";
    private static final int MAX_DEPTH = 100;
    private static final int LONGEST_NUMBER = 64;

    private final String source;
    private final String text;
    private final InputLimits limits;
    private final Iterator<Event> events;
    private final Map<String, Value> anchors = new HashMap<>();
    private int line = 1;

    private DocumentReader(String source, String text, InputLimits limits) {
        this.source = source;
        this.text = text;
        this.limits = limits;
        // One buffer for all: the parser copies an unfinished token on each refill.
        var settings = LoadSettings.builder()
                .setBufferSize(text.length() + 1)
                .setCodePointLimit(Integer.MAX_VALUE)
                .build();
        events = new Parse(settings).parseString(text).iterator();
    }

    static List<Value> read(String source, String text, InputLimits limits) {
        // In JSON a tab is white space like any other, which the YAML parser does not accept.
        boolean json =
                text.stripLeading().startsWith("{") || text.stripLeading().startsWith("[");
        return new DocumentReader(source, json ? text.replace('\t', ' ') : text, limits).documents();
    }

    private List<Value> documents() {
        var documents = new ArrayList<Value>();
        try {
            while (events.hasNext()) {
                if (events.next().getEventId() == Event.ID.DocumentStart) {
                    anchors.clear();
                    documents.add(value(next(), 0));
                }
            }
        } catch (MarkedYamlEngineException e) {
            int start = e.getContextMark().map(DocumentReader::lineOf).orElse(line);
            line = e.getProblemMark().map(DocumentReader::lineOf).orElse(line);
            if (startsAction(start)) {
                throw new BadInput(source, start, UNRENDERED);
            }
            throw invalid(e.getProblem() + (start == line ? "" : ", in what starts on line " + start));
        } catch (ReaderException e) {
            line = (int) text.substring(0, text.indexOf(e.getCodePoint()) + 1)
                    .lines()
                    .count();
            throw invalid("the character U+%04X is not allowed".formatted(e.getCodePoint()));
        } catch (YamlEngineException e) {
            throw invalid(Failures.describe(e));
        }
        return documents;
    }

    private Event next() {
        Event event = events.next();
        line = event.getStartMark().map(DocumentReader::lineOf).orElse(line);
        return event;
    }

    private Value value(Event event, int depth) {
        count(depth);
        if (event instanceof AliasEvent alias) {
            Value anchored = anchors.get(alias.getAlias().getValue());
            if (anchored == null) {
                throw invalid("the alias *" + alias.getAlias().getValue() + " has no finished anchor in this document");
            }
            payForRepeat(anchored, depth);
            return anchored;
        }
        Value value = event instanceof ScalarEvent scalar
                ? scalar(scalar)
                : event.getEventId() == Event.ID.SequenceStart ? sequence(depth) : mapping(depth);
        ((NodeEvent) event).getAnchor().ifPresent(anchor -> anchors.put(anchor.getValue(), value));
        return value;
    }

    private Value scalar(ScalarEvent event) {
        String written = event.getValue();
        boolean typed = event.getTag()
                .map(tag -> tag.matches(".*:(int|float|bool|null)"))
                .orElse(event.isPlain());
        Object meaning = typed && written.length() <= LONGEST_NUMBER ? YamlScalars.resolve(written) : written;
        return new Value.Scalar(
                line, written, meaning instanceof Double number && !Double.isFinite(number) ? written : meaning);
    }

    private Value sequence(int depth) {
        int start = line;
        var items = new ArrayList<Value>();
        for (Event item = next(); item.getEventId() != Event.ID.SequenceEnd; item = next()) {
            items.add(value(item, depth + 1));
        }
        return new Value.Sequence(start, items);
    }

    private Value mapping(int depth) {
        int start = line;
        var entries = new TreeMap<String, Value>();
        var keyLines = new HashMap<String, Integer>();
        for (Event event = next(); event.getEventId() != Event.ID.MappingEnd; event = next()) {
            if (!(value(event, depth + 1) instanceof Value.Scalar key)) {
                throw invalid("a key cannot be a map or a list");
            }
            if (event instanceof ScalarEvent scalar
                    && scalar.isPlain()
                    && key.text().equals("<<")) {
                merge(value(next(), depth + 1), entries);
            } else if (keyLines.putIfAbsent(key.text(), key.line()) == null) {
                entries.put(key.text(), value(next(), depth + 1));
            } else {
                throw invalid("the key \"" + key.text() + "\" is given twice; is a --- missing?");
            }
        }
        return new Value.Mapping(start, entries, keyLines);
    }

    /** As in kubectl, a merge replaces keys that stand before it, and the first of several maps wins. */
    private void merge(Value merged, Map<String, Value> into) {
        var gathered = new HashMap<String, Value>();
        for (Value each : merged instanceof Value.Sequence several ? several.items() : List.of(merged)) {
            if (!(each instanceof Value.Mapping mapping)) {
                throw invalid("only maps can be merged");
            }
            mapping.entries().forEach(gathered::putIfAbsent);
        }
        into.putAll(gathered);
    }

    private void count(int depth) {
        if (depth > MAX_DEPTH) {
            throw new BadInput(source, line, "values are nested more than " + MAX_DEPTH + " deep");
        }
        limits.value(source, line);
    }

    /** An alias shares its value here, but is written out in the end. */
    private void payForRepeat(Value value, int depth) {
        count(depth);
        limits.repeat(source, line, value.asText());
        if (value instanceof Value.Mapping mapping) {
            mapping.entries().keySet().forEach(key -> limits.repeat(source, line, key));
        }
        value.children().forEach(child -> payForRepeat(child, depth + 1));
    }

    private BadInput invalid(String problem) {
        return new BadInput(source, line, startsAction(line) ? UNRENDERED : "invalid YAML: " + problem);
    }

    /** Whether the line, or its value, starts with braces that no quotes protect. */
    private boolean startsAction(int number) {
        return text.lines()
                .skip(number - 1L)
                .limit(1)
                .anyMatch(
                        each -> each.stripLeading().startsWith("{{") || each.contains(": {{") || each.contains("- {{"));
    }

    private static int lineOf(Mark mark) {
        return mark.getLine() + 1;
    }
}
