package dev.tenantry.console.forms;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.tenantry.api.Json;
import dev.tenantry.common.ObjectKey;
import dev.tenantry.common.ResourceType;
import dev.tenantry.console.web.Link;
import dev.tenantry.console.web.Result;
import dev.tenantry.console.web.Tone;
import dev.tenantry.console.web.Visit;
import dev.tenantry.inspect.manifest.BadInput;
import dev.tenantry.inspect.manifest.Manifest;
import dev.tenantry.inspect.manifest.ManifestFiles;
import dev.tenantry.runtime.client.Discovery;
import dev.tenantry.runtime.client.RawClient;
import io.fabric8.kubernetes.api.model.Pod;
import io.fabric8.kubernetes.client.KubernetesClient;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/** Asks the API server, by dry runs, whether it would take some manifests. */
public final class AdmitForm {
    private static final int MOST_OBJECTS = 50;
    private static final Input TEXT = Input.of(Input.Type.yaml, "manifest", "Manifest", "");
    private static final ResourceType PODS = ResourceType.of(Pod.class);

    private AdmitForm() {}

    public static Result answer(Visit visit) {
        String namespace = visit.namespace().getMetadata().getName();
        var layout = new FormPage.Layout(
                "Would this be admitted?",
                "Paste any manifests for " + namespace
                        + ". The API server judges each by itself, as yours, and stores none.",
                new Link(namespace, Link.namespace(namespace)),
                List.of(TEXT),
                "Ask");
        if (!visit.submits()) {
            return FormPage.of(layout, visit, List.of());
        }
        try {
            List<Manifest> manifests = ManifestFiles.read(visit.typed(TEXT.name()));
            if (manifests.isEmpty() || manifests.size() > MOST_OBJECTS) {
                throw new BadInput("give 1 to " + MOST_OBJECTS + " objects, and not " + manifests.size());
            }
            var discovery = new Discovery(visit.client());
            return FormPage.of(
                    layout,
                    visit,
                    manifests.stream()
                            .flatMap(manifest -> judge(visit, discovery, manifest, namespace).stream())
                            .toList());
        } catch (BadInput e) {
            return FormPage.of(layout, visit, List.of(Say.mistake(e)));
        }
    }

    private static List<Say> judge(Visit visit, Discovery discovery, Manifest manifest, String home) {
        KubernetesClient client = visit.client();
        Function<String, BadInput> bad =
                problem -> new BadInput(manifest.source(), manifest.root().line(), problem);
        ResourceType type = discovery
                .byKind(manifest.apiVersion(), manifest.kind())
                .orElseThrow(() -> bad.apply("the cluster has no kind " + Json.write(manifest.kind()) + " in "
                        + Json.write(manifest.apiVersion())));
        if (type.namespaced() && !Set.of("", home).contains(manifest.namespace())) {
            throw bad.apply(
                    "metadata.namespace is " + Json.write(manifest.namespace()) + ", and this page is for " + home);
        }
        JsonNode object = manifest.root().toJson(Set.of());
        String namespace = type.namespaced() ? home : null;
        // An apply serves whether or not the object exists. One with only generateName cannot be applied.
        Write.Verdict verdict = (ObjectKey.isName(manifest.name())
                        ? new Write(
                                "PATCH",
                                new ObjectKey(type, namespace, manifest.name()).path(),
                                RawClient.APPLY_PATCH,
                                object)
                        : new Write("POST", type.path(namespace), RawClient.JSON, object))
                .rehearse(client);
        String name = manifest.kind() + " " + manifest.name();
        var said = new ArrayList<>(say(name, verdict));
        if (verdict.ok()) {
            podOf(object)
                    .ifPresent(pod -> said.addAll(
                            visit.self().may("create", Pod.class, home, "")
                                    ? say(
                                            "A Pod of " + name,
                                            new Write("POST", PODS.path(home), RawClient.JSON, pod).rehearse(client))
                                    : List.of(new Say(
                                            Tone.warn,
                                            "Not judged",
                                            "The Pods of " + name + ", as you may not create one"))));
        }
        return said;
    }

    private static List<Say> say(String what, Write.Verdict verdict) {
        return Stream.concat(
                        Stream.of(
                                verdict.ok()
                                        ? new Say(Tone.good, "Admitted", what)
                                        : Say.refusal(what + ": " + verdict.message())),
                        verdict.asWarnings())
                .toList();
    }

    /** A workload is admitted even if its Pods would not be. */
    private static Optional<ObjectNode> podOf(JsonNode workload) {
        return Stream.of("/spec/template", "/spec/jobTemplate/spec/template")
                .map(workload::at)
                .filter(template -> template.at("/spec/containers").isArray()
                        && !template.path("metadata").isValueNode())
                .findFirst()
                .map(template -> {
                    ObjectNode pod = template.<ObjectNode>deepCopy()
                            .put("apiVersion", PODS.apiVersion())
                            .put("kind", PODS.kind());
                    pod.withObjectProperty("metadata")
                            .put("generateName", "dry-run-")
                            .remove(List.of("name", "namespace"));
                    workload.at("/spec/volumeClaimTemplates").forEach(claim -> {
                        String name = claim.at("/metadata/name").asText();
                        pod.withArray("/spec/volumes")
                                .removeIf(volume -> volume.path("name").asText().equals(name))
                                .addObject()
                                .put("name", name)
                                .putObject("persistentVolumeClaim")
                                .put("claimName", name);
                    });
                    return pod;
                });
    }
}
