package dev.tenantry.api;

import static org.assertj.core.api.Assertions.assertThat;

import io.fabric8.kubernetes.api.model.HasMetadata;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class CrdsTest {
    private static final Path FOLDER = Path.of("charts/tenantry/files/crds");

    static List<Class<? extends HasMetadata>> kinds() {
        return CrdGeneration.KINDS;
    }

    @ParameterizedTest
    @MethodSource("kinds")
    void theChartHoldsTheCrdThatTheJavaTypeGives(Class<? extends HasMetadata> kind, @TempDir Path scratch)
            throws IOException {
        var crd = CrdGeneration.generate(kind, scratch);
        var generated = Map.of(
                FOLDER.resolve(HasMetadata.getPlural(kind) + ".yaml"),
                CrdGeneration.yaml(crd),
                JsonSchemas.fileOf(crd),
                JsonSchemas.of(crd));
        for (var file : generated.entrySet()) {
            if (System.getProperty("crds.update") != null) {
                Files.writeString(file.getKey(), file.getValue());
            }
            assertThat(file.getKey())
                    .as("stale: run mvn test -Dtest=CrdsTest -Dcrds.update")
                    .hasContent(file.getValue());
        }
    }

    @Test
    void theChartHoldsNoOtherCrd() {
        assertThat(FOLDER.toFile().list()).hasSameSizeAs(CrdGeneration.KINDS);
        assertThat(JsonSchemas.FOLDER.toFile().list()).hasSameSizeAs(CrdGeneration.KINDS);
    }
}
