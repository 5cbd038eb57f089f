package dev.tenantry.console.forms;

import dev.tenantry.api.Keys;
import dev.tenantry.api.Tenant;
import dev.tenantry.common.ObjectKey;
import dev.tenantry.common.ResourceType;
import dev.tenantry.console.web.Link;
import dev.tenantry.console.web.Result;
import dev.tenantry.console.web.Tone;
import dev.tenantry.console.web.Visit;
import io.fabric8.kubernetes.api.model.Namespace;
import java.util.List;

/** Deletes a namespace, once its name has been typed. */
public final class DeleteNamespaceForm {
    private DeleteNamespaceForm() {}

    /** It takes a dry run too, since admission refuses to delete a declared namespace. */
    public static boolean isOpen(Visit visit, String name) {
        return visit.self().may("delete", Namespace.class, name, name)
                && Write.delete(keyOf(name)).rehearse(visit.client()).ok();
    }

    public static Result answer(Visit visit) {
        Namespace namespace = visit.namespace();
        String name = namespace.getMetadata().getName();
        var layout = new FormPage.Layout(
                "Delete " + name,
                "All that is in it goes with it, its volumes' data too. That cannot be undone.",
                new Link(name, Link.namespace(name)),
                List.of(Input.text("confirm", "Type its name to confirm", "").needed()),
                "Delete this namespace",
                true);
        if (!visit.submits()) {
            return FormPage.of(
                    layout,
                    visit,
                    GitOwner.of(Draft.read(visit.client(), keyOf(name))).stream()
                            .toList());
        }
        if (!visit.text("confirm").equals(name)) {
            return FormPage.of(
                    layout,
                    visit,
                    List.of(new Say(Tone.bad, "Not deleted", "That is not its name, which is " + name + ".")));
        }
        Write.Verdict verdict = Write.delete(keyOf(name)).send(visit.client());
        String tenant = Keys.tenantOf(namespace).orElseThrow();
        return verdict.ok()
                ? new Result.GoTo(Link.to(
                        visit.self().may("get", Tenant.class, "", tenant) ? Link.tenant(tenant) : "/",
                        "done",
                        "deleted"))
                : FormPage.of(layout, visit, List.of(Say.refusal(verdict.message())));
    }

    static ObjectKey keyOf(String name) {
        return new ObjectKey(ResourceType.of(Namespace.class), null, name);
    }
}
