package dev.tenantry.console.forms;

import dev.tenantry.console.web.Link;
import dev.tenantry.console.web.Result;
import dev.tenantry.console.web.Tone;
import dev.tenantry.console.web.Visit;
import dev.tenantry.model.preview.Preview;
import java.net.HttpURLConnection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** A form, with what was typed, and beside it what came of that. */
public record FormPage(Layout layout, Map<String, String> values, List<Say> said, Optional<Proposed> proposed)
        implements Result.View {
    private static final int UNPROCESSABLE = 422;

    /** {@code submit} is the text of its button, and {@code back} the page that it was opened from. */
    public record Layout(String title, String lead, Link back, List<Input> inputs, String submit, boolean destroys) {
        Layout(String title, String lead, Link back, List<Input> inputs, String submit) {
            this(title, lead, back, inputs, submit, false);
        }
    }

    /** {@code preview} is empty for those who may not read all that it takes. */
    public record Proposed(String yaml, Optional<Preview> preview, boolean mayApply) {}

    static FormPage of(Layout layout, Visit visit, List<Say> said) {
        return new FormPage(layout, visit.submits() ? visit.values() : Map.of(), said, Optional.empty());
    }

    public String value(Input input) {
        return values.getOrDefault(input.name(), input.initial());
    }

    /** What the form carries from one step to the next, as the console stores nothing. */
    public List<String> carried() {
        return Stream.of(ChangeFlow.SEEN, ChangeFlow.REVIEWED)
                .filter(values::containsKey)
                .toList();
    }

    @Override
    public String title() {
        return layout.title();
    }

    @Override
    public String section() {
        return layout.title().equals(ManifestForm.PASTE) ? "/change" : "/";
    }

    @Override
    public int status() {
        return said.stream().anyMatch(say -> say.tone() == Tone.bad) ? UNPROCESSABLE : HttpURLConnection.HTTP_OK;
    }
}
