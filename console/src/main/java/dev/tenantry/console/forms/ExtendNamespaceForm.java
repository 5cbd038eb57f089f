package dev.tenantry.console.forms;

import dev.tenantry.api.Durations;
import dev.tenantry.api.Keys;
import dev.tenantry.common.PatchOp;
import dev.tenantry.console.web.Link;
import dev.tenantry.console.web.Rejected;
import dev.tenantry.console.web.Result;
import dev.tenantry.console.web.Visit;
import dev.tenantry.console.web.Wording;
import dev.tenantry.inspect.manifest.BadInput;
import dev.tenantry.inspect.overview.Reads;
import dev.tenantry.model.tenant.BirthMarks;
import dev.tenantry.runtime.client.RawClient;
import io.fabric8.kubernetes.api.model.Namespace;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Optional;

/** Moves the end of a namespace that has one. */
public final class ExtendNamespaceForm {
    private ExtendNamespaceForm() {}

    public static boolean isOpen(Visit visit, Namespace namespace) {
        String name = namespace.getMetadata().getName();
        return BirthMarks.endOf(namespace).isPresent() && visit.self().may("patch", Namespace.class, name, name);
    }

    public static Result answer(Visit visit) {
        Namespace namespace = visit.namespace();
        String name = namespace.getMetadata().getName();
        Instant end = BirthMarks.endOf(namespace).orElseThrow(() -> Rejected.notFound(name + " has no end to move."));
        Optional<Duration> lifetime = Reads.ifAllowed(() ->
                        Keys.tenantOf(namespace).flatMap(visit::findTenant).orElse(null))
                .filter(tenant -> tenant.specProblem().isEmpty())
                .flatMap(tenant -> tenant.place(namespace).lifetime());
        var layout = new FormPage.Layout(
                "Extend " + name,
                "It will be deleted " + Wording.relative(end, visit.now()) + "."
                        + lifetime.map(most ->
                                        " You can move that to at most " + Durations.roughly(most) + " from now.")
                                .orElse(""),
                new Link(name, Link.namespace(name)),
                List.of(Input.until(
                        lifetime.map(visit.now()::plus).filter(end::isBefore).orElse(end))),
                "Extend");
        if (!visit.submits()) {
            return FormPage.of(layout, visit, List.of());
        }
        try {
            String until = Typed.future(visit);
            if (Instant.parse(until).isBefore(end.truncatedTo(ChronoUnit.MINUTES))) {
                throw new BadInput("It already lasts until " + end + ", which is later");
            }
            String pointer = "/metadata/annotations/" + Keys.EXPIRES_AT.replace("/", "~1");
            var patch = List.of(
                    PatchOp.test(
                            pointer, namespace.getMetadata().getAnnotations().get(Keys.EXPIRES_AT)),
                    PatchOp.set(pointer, until));
            Write.Verdict verdict = new Write(
                            "PATCH", DeleteNamespaceForm.keyOf(name).path(), RawClient.JSON_PATCH, patch)
                    .send(visit.client());
            return verdict.ok()
                    ? new Result.GoTo(Link.to(Link.namespace(name), "done", "extended"))
                    : FormPage.of(layout, visit, List.of(Say.refusal(verdict.message())));
        } catch (BadInput e) {
            return FormPage.of(layout, visit, List.of(Say.mistake(e)));
        }
    }
}
