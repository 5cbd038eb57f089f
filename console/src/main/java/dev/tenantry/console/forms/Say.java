package dev.tenantry.console.forms;

import dev.tenantry.console.web.Tone;
import dev.tenantry.inspect.manifest.BadInput;

/** A message beside a form. */
public record Say(Tone tone, String heading, String text) {
    static Say refusal(String text) {
        return new Say(Tone.bad, "Refused", text);
    }

    static Say mistake(BadInput mistake) {
        return new Say(
                Tone.bad,
                "Cannot be used",
                mistake.line() == 0
                        ? mistake.problem().replace("standard input", "the text")
                        : "Line " + mistake.line() + ": " + mistake.problem());
    }
}
