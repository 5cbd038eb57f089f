package dev.tenantry.console.forms;

import com.fasterxml.jackson.databind.JsonNode;
import dev.tenantry.api.Tenant;
import dev.tenantry.common.ObjectKey;
import dev.tenantry.common.ResourceType;
import dev.tenantry.console.web.Link;
import dev.tenantry.console.web.Result;
import dev.tenantry.console.web.Visit;
import java.util.List;
import java.util.Optional;

/** Takes manifests of Tenantry's kinds as text. */
public final class ManifestForm {
    static final String PASTE = "Preview a change";

    private static final Input TEXT = Input.of(Input.Type.yaml, "manifest", "Manifest", "");

    private ManifestForm() {}

    public static Result paste(Visit visit) {
        var layout = new FormPage.Layout(
                PASTE,
                "Paste manifests of Tenantry's kinds, and see what they would change and break. Nothing is written until you apply them.",
                new Link("Fleet", "/"),
                List.of(TEXT),
                "Review");
        return new ChangeFlow(visit, layout, Optional.empty()).answer(() -> visit.typed(TEXT.name()), false);
    }

    public static Result edit(Visit visit) {
        String name = visit.tenant().name();
        var key = new ObjectKey(ResourceType.of(Tenant.class), null, name);
        JsonNode stored = Draft.read(visit.client(), key);
        var layout = new FormPage.Layout(
                "Edit " + name,
                "This is the Tenant as it is stored. Its class gives whatever it leaves out.",
                new Link(name, Link.tenant(name)),
                List.of(TEXT.startingAs(ChangeFlow.text(Draft.editable(stored)))),
                "Review");
        var flow = new ChangeFlow(visit, layout, Optional.of(key));
        return visit.submits() ? flow.answer(() -> visit.typed(TEXT.name()), false) : flow.open(key, stored);
    }
}
