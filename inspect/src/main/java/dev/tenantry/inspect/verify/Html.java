package dev.tenantry.inspect.verify;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Collection;
import java.util.function.Function;
import java.util.stream.Stream;

/** Markup. Text gets into it only by being escaped, so a name or a message cannot become markup. */
final class Html {
    private final String markup;

    private Html(String markup) {
        this.markup = markup;
    }

    /** Fills a template's {@code %s} with markup as it is, and with anything else as text. */
    static Html of(String template, Object... parts) {
        return new Html(template.formatted(Stream.of(parts)
                .map(part -> part instanceof Html html ? html.markup : escape(part.toString()))
                .toArray()));
    }

    static <T> Html each(Collection<T> items, Function<T, Html> render) {
        return new Html(items.stream().map(item -> render.apply(item).markup).collect(joining("\n")));
    }

    static Html resource(String name) {
        try (InputStream in = requireNonNull(Html.class.getResourceAsStream(name), name)) {
            return new Html(new String(in.readAllBytes(), UTF_8));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static String escape(String text) {
        return Words.printable(text)
                .replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace(">", "&gt;")
                .replace("\"", "&quot;")
                .replace("'", "&#39;");
    }

    @Override
    public String toString() {
        return markup;
    }
}
