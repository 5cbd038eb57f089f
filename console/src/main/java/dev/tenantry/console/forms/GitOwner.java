package dev.tenantry.console.forms;

import static java.util.stream.Collectors.toSet;

import com.fasterxml.jackson.databind.JsonNode;
import dev.tenantry.console.web.Tone;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Tells an object that Flux or Argo CD keeps as Git has it. */
final class GitOwner {
    private GitOwner() {}

    static Optional<Say> of(JsonNode object) {
        JsonNode metadata = object.path("metadata");
        JsonNode labels = metadata.path("labels");
        Set<String> managers = metadata.path("managedFields")
                .valueStream()
                .map(entry -> entry.path("manager").asText())
                .collect(toSet());
        String argo = Stream.of(
                        metadata.path("annotations")
                                .path("argocd.argoproj.io/tracking-id")
                                .asText()
                                .split(":", 2)[0],
                        labels.path("argocd.argoproj.io/instance").asText(),
                        // Helm sets this label too, so it counts only if Argo CD has written the object.
                        managers.contains("argocd-controller")
                                ? labels.path("app.kubernetes.io/instance").asText("?")
                                : "")
                .filter(name -> !name.isEmpty())
                .findFirst()
                .orElse("");
        return Stream.of(
                        Map.entry(
                                "Flux's Kustomization ",
                                labels.path("kustomize.toolkit.fluxcd.io/name").asText()),
                        Map.entry(
                                "Flux's HelmRelease ",
                                labels.path("helm.toolkit.fluxcd.io/name").asText()),
                        Map.entry("Argo CD's application ", argo))
                .filter(owner -> !owner.getValue().isEmpty())
                .findFirst()
                .map(owner -> new Say(
                        Tone.warn,
                        "Kept in Git",
                        object.path("kind").asText() + " "
                                + metadata.path("name").asText() + " belongs to " + owner.getKey() + owner.getValue()
                                + ", which may undo what you do here. Make the change in Git instead."));
    }
}
