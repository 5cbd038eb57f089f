package dev.tenantry.console.forms;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tenantry.testing.Yaml;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DraftTest {
    private static final String STORED =
            "{kind: Tenant, metadata: {name: a, uid: one, generation: 3, resourceVersion: '7'}, spec: {cordoned: false}, status: {phase: Active}}";

    @Test
    void aVersionChangesWithWhatPeopleWriteAndNotWithTheStatus() {
        UnaryOperator<String> version = yaml -> Draft.versionOf(Yaml.parse(yaml));

        assertThat(version.apply(STORED.replace("Active", "Failed").replace("'7'", "'8'")))
                .isEqualTo(version.apply(STORED));
        assertThat(Stream.of(
                                STORED,
                                STORED.replace("false", "true"),
                                STORED.replace("one", "two"),
                                STORED.replace("name: a", "name: a, labels: {b: c}"))
                        .map(version))
                .doesNotHaveDuplicates();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            labels: {kustomize.toolkit.fluxcd.io/name: fleet}                                          | Flux's Kustomization fleet
            labels: {helm.toolkit.fluxcd.io/name: teams}                                               | Flux's HelmRelease teams
            annotations: {argocd.argoproj.io/tracking-id: "fleet:tenantry.dev/Tenant:/a"}              | Argo CD's application fleet,
            labels: {app.kubernetes.io/instance: old}, managedFields: [{manager: argocd-controller}]   | Argo CD's application old
            labels: {app.kubernetes.io/instance: old}, managedFields: [{manager: helm}]                |
            """)
    void anObjectFromGitIsTold(String metadata, String owner) {
        Optional<String> said =
                GitOwner.of(Yaml.parse("metadata: {" + metadata + "}")).map(Say::text);

        assertThat(said.isPresent()).isEqualTo(owner != null);
        said.ifPresent(text -> assertThat(text).contains(owner));
    }
}
