package dev.tenantry.inspect.lint;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tenantry.api.OwnKinds;
import dev.tenantry.inspect.manifest.BadInput;
import dev.tenantry.model.definitions.Definitions;
import java.time.Instant;

/** Text that is pasted into the console or given to {@code lint} gets findings, and never an exception. See {@code fuzz/run}. */
public final class ManifestsFuzz {
    private ManifestsFuzz() {}

    /** The first byte picks a kind, of which the rest is then the spec. */
    public static void fuzzerTestOneInput(byte[] input) {
        String text = new String(input, UTF_8);
        if (input.length > 0 && input[0] >= 0 && input[0] < OwnKinds.ALL.size()) {
            text = "apiVersion: tenantry.dev/v1alpha1\nkind: "
                    + OwnKinds.ALL.get(input[0]).getSimpleName() + "\nmetadata: {name: cluster, namespace: a}\nspec: {"
                    + text.substring(1) + "}";
        }
        try {
            OwnManifests read = OwnManifests.read(text);
            assertThat(Lint.of(
                                    read,
                                    new Definitions(read.objects(), Definitions.InUse.NOTHING, Instant.EPOCH),
                                    Lint.USUAL_INSTALLATION,
                                    true)
                            .findings())
                    .noneMatch(finding -> finding.message().isBlank());
        } catch (BadInput refused) {
            assertThat(refused.problem()).isNotBlank();
        }
    }
}
