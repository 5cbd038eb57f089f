package dev.tenantry.console.forms;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.tenantry.api.Json;
import dev.tenantry.api.Tenant;
import dev.tenantry.common.Failures;
import dev.tenantry.common.Hashes;
import dev.tenantry.common.ObjectKey;
import dev.tenantry.common.ResourceType;
import dev.tenantry.console.web.Link;
import dev.tenantry.console.web.Rejected;
import dev.tenantry.console.web.Result;
import dev.tenantry.console.web.Tone;
import dev.tenantry.console.web.Visit;
import dev.tenantry.inspect.lint.Lint;
import dev.tenantry.inspect.lint.LintFinding;
import dev.tenantry.inspect.lint.OwnManifests;
import dev.tenantry.inspect.manifest.BadInput;
import dev.tenantry.inspect.manifest.Manifest;
import dev.tenantry.inspect.manifest.ManifestText;
import dev.tenantry.model.preview.Preview;
import dev.tenantry.model.preview.Proposal;
import dev.tenantry.runtime.client.ApiReader;
import io.fabric8.kubernetes.api.model.ObjectMeta;
import io.fabric8.kubernetes.client.KubernetesClientException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Supplier;

/**
 * The steps that every change to Tenantry's kinds takes: a form makes a manifest, that is reviewed, and only then applied or
 * downloaded. The form carries what was reviewed, and which version of each object had been seen.
 */
final class ChangeFlow {
    static final String SEEN = "seen";
    static final String REVIEWED = "reviewed";

    private static final int MOST_OBJECTS = 100;

    private final Visit visit;
    private final FormPage.Layout layout;
    private final Optional<ObjectKey> opened;
    private final Map<String, String> seen = new TreeMap<>();
    private final List<Say> said = new ArrayList<>();

    /** {@code opened} is an object that the form shows whole. What is taken out of that is taken out of the cluster. */
    ChangeFlow(Visit visit, FormPage.Layout layout, Optional<ObjectKey> opened) {
        this.visit = visit;
        this.layout = layout;
        this.opened = opened;
        visit.text(SEEN)
                .lines()
                .map(line -> line.split("=", 2))
                .filter(pair -> pair.length == 2)
                .forEach(pair -> seen.put(pair[0], pair[1]));
    }

    /** For a form that makes a new object, and must not replace one of that name. */
    static Result create(Visit visit, FormPage.Layout layout, Supplier<ObjectNode> manifest) {
        return new ChangeFlow(visit, layout, Optional.empty()).answer(() -> text(manifest.get()), true);
    }

    static String text(ObjectNode manifest) {
        return ManifestText.yaml.of(List.of(manifest)).replaceFirst("^---\n", "");
    }

    /** The form as it opens on this object. */
    FormPage open(ObjectKey key, JsonNode stored) {
        seen.put(key.toString(), Draft.versionOf(stored));
        GitOwner.of(stored).ifPresent(said::add);
        return page(Optional.empty());
    }

    Result answer(Supplier<String> manifest, boolean onlyNew) {
        if (!visit.submits()) {
            return page(Optional.empty());
        }
        try {
            String yaml = manifest.get();
            OwnManifests read = OwnManifests.read(yaml);
            if (!passes(read.findings())) {
                return page(Optional.empty());
            }
            List<Draft> drafts = drafts(read);
            drafts.stream().filter(Draft::isOldExport).findFirst().ifPresent(old -> {
                throw new BadInput(
                        old.key()
                                + " has changed since this text was copied from it. Copy it again, or take metadata.uid and generation out to replace it all the same");
            });
            Optional<Draft> taken = drafts.stream()
                    .filter(draft -> onlyNew && !draft.stored().isMissingNode())
                    .findFirst();
            if (taken.isPresent()) {
                throw new BadInput(taken.get().key() + " exists already; choose another name");
            }
            return proceed(yaml, read, drafts);
        } catch (BadInput e) {
            said.add(Say.mistake(e));
            return page(Optional.empty());
        }
    }

    private Result proceed(String yaml, OwnManifests read, List<Draft> drafts) {
        List<Draft> overtaken = drafts.stream()
                .filter(draft -> !Draft.versionOf(draft.stored())
                        .equals(seen.computeIfAbsent(draft.key().toString(), any -> Draft.versionOf(draft.stored()))))
                .toList();
        overtaken.forEach(this::conflict);
        if (!overtaken.isEmpty()) {
            return page(Optional.empty());
        }
        String action = visit.text("action");
        if (!action.isEmpty() && Hashes.of(yaml).equals(visit.text(REVIEWED))) {
            return action.equals("apply")
                    ? apply(drafts)
                    : new Result.Download(
                            (drafts.size() == 1 ? drafts.get(0).key().name() : "change") + ".yaml",
                            "application/yaml",
                            yaml);
        }
        if (!action.isEmpty()) {
            said.add(
                    new Say(Tone.warn, "Not done", "You have changed the form since its review. Here is the new one."));
        }
        drafts.stream()
                .filter(draft -> !draft.changedAnnotations().isEmpty())
                .forEach(draft -> said.add(new Say(
                        Tone.plain,
                        "Annotations",
                        "These of " + draft.key() + " would change too: "
                                + String.join(", ", draft.changedAnnotations()))));
        drafts.forEach(draft -> GitOwner.of(draft.stored()).ifPresent(said::add));
        Optional<Preview> preview = preview(read, drafts);
        // Those who change the cluster only through Git may preview and download, and not write.
        List<Write.Verdict> rehearsed = drafts.stream()
                .map(draft -> draft.write().rehearse(visit.client()))
                .toList();
        rehearsed.stream()
                .filter(verdict -> !verdict.ok())
                .forEach(verdict -> said.add(Say.refusal(verdict.message())));
        rehearsed.stream().flatMap(Write.Verdict::asWarnings).distinct().forEach(said::add);
        return page(Optional.of(
                new FormPage.Proposed(yaml, preview, rehearsed.stream().allMatch(Write.Verdict::ok))));
    }

    private List<Draft> drafts(OwnManifests read) {
        read.foreign().stream().findFirst().ifPresent(other -> {
            throw new BadInput(
                    other.source(),
                    other.root().line(),
                    Json.write(other.kind())
                            + " is not one of Tenantry's kinds. To try a workload, open its namespace");
        });
        if (read.entries().size() > MOST_OBJECTS) {
            throw new BadInput("a change has at most " + MOST_OBJECTS
                    + " objects here; for more, use tenantry preview and kubectl");
        }
        return read.entries().stream()
                .map(entry -> {
                    ResourceType type = ResourceType.of(entry.object().getClass());
                    Manifest manifest = entry.manifest();
                    if (type.namespaced() && !Visit.isName(manifest.namespace())) {
                        throw new BadInput(
                                manifest.source(),
                                manifest.root().line(),
                                "a " + type.kind() + " needs metadata.namespace");
                    }
                    var key = new ObjectKey(type, type.namespaced() ? manifest.namespace() : null, manifest.name());
                    return Draft.of(
                            visit.client(), key, manifest.root().toJson(Set.of()), opened.equals(Optional.of(key)));
                })
                .toList();
    }

    private Optional<Preview> preview(OwnManifests read, List<Draft> drafts) {
        for (int i = 0; i < drafts.size(); i++) {
            ObjectMeta merged = Json.MAPPER.convertValue(drafts.get(i).wanted().path("metadata"), ObjectMeta.class);
            read.objects().get(i).getMetadata().setLabels(merged.getLabels());
        }
        Proposal proposal;
        try {
            proposal = new Proposal(new ApiReader(visit.client()), read.objects(), false, visit.now());
        } catch (Proposal.MissingPermission e) {
            return Optional.empty();
        }
        return Optional.of(proposal)
                .filter(any -> passes(Lint.of(read, proposal.after(), Lint.USUAL_INSTALLATION, false)
                        .findings()))
                .map(any -> Preview.of(proposal, Lint.USUAL_INSTALLATION));
    }

    private Result apply(List<Draft> drafts) {
        var written = new ArrayList<String>();
        for (Draft draft : drafts) {
            if (!isWritten(draft, !written.isEmpty())) {
                if (!written.isEmpty()) {
                    said.add(new Say(
                            Tone.warn,
                            "Partly applied",
                            "These were written before that: " + String.join(", ", written)));
                }
                return page(Optional.empty());
            }
            written.add(draft.key().toString());
            seen.remove(draft.key().toString());
        }
        return new Result.GoTo(Link.to(pageOf(drafts), "done", "applied"));
    }

    /** Says why not. Once others are written, a lost connection must not keep that from being told. */
    private boolean isWritten(Draft draft, boolean afterOthers) {
        try {
            Write.Verdict verdict = draft.write().send(visit.helped());
            if (!verdict.ok()) {
                var now = new Draft(draft.key(), draft.wanted(), Draft.read(visit.client(), draft.key()), false);
                if (Draft.versionOf(now.stored()).equals(Draft.versionOf(draft.stored()))) {
                    said.add(Say.refusal(verdict.message()));
                } else {
                    conflict(now);
                }
            }
            return verdict.ok();
        } catch (KubernetesClientException | Rejected e) {
            if (!afterOthers) {
                throw e;
            }
            said.add(new Say(
                    Tone.bad, "No answer", draft.key() + " may or may not have been written: " + Failures.describe(e)));
            return false;
        }
    }

    private String pageOf(List<Draft> drafts) {
        ObjectKey first = drafts.get(0).key();
        return drafts.size() == 1
                        && first.type().equals(ResourceType.of(Tenant.class))
                        && visit.self().may("get", Tenant.class, "", first.name())
                ? Link.tenant(first.name())
                : layout.back().href();
    }

    /** It is said once. The next review is against what is there now. */
    private void conflict(Draft draft) {
        seen.put(draft.key().toString(), Draft.versionOf(draft.stored()));
        said.add(new Say(
                Tone.bad,
                "Conflict",
                "Someone else has changed " + draft.key() + " meanwhile, so nothing of yours was written to it. "
                        + (layout.inputs().get(0).type() == Input.Type.yaml
                                ? "Take their change into your text, and review it again."
                                : "Review it again.")));
        if (opened.equals(Optional.of(draft.key())) && !draft.stored().isMissingNode()) {
            said.add(new Say(Tone.plain, "As it is now", text(Draft.editable(draft.stored()))));
        }
    }

    private boolean passes(List<LintFinding> findings) {
        findings.forEach(finding -> said.add(new Say(
                finding.severity() == LintFinding.Severity.error ? Tone.bad : Tone.warn,
                layout.inputs().get(0).type() == Input.Type.yaml && finding.line() > 0
                        ? "Line " + finding.line()
                        : finding.object().isEmpty() ? "Cannot be used" : finding.object(),
                finding.message())));
        return findings.stream().noneMatch(finding -> finding.severity() == LintFinding.Severity.error);
    }

    private FormPage page(Optional<FormPage.Proposed> proposed) {
        var values = new HashMap<>(visit.submits() ? visit.values() : Map.of());
        values.put(SEEN, seen.entrySet().stream().map(Object::toString).collect(joining("\n")));
        values.put(
                REVIEWED, proposed.map(FormPage.Proposed::yaml).map(Hashes::of).orElse(""));
        return new FormPage(layout, values, said, proposed);
    }
}
