package dev.tenantry.console.forms;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.tenantry.api.Json;
import dev.tenantry.api.NetworkLink;
import dev.tenantry.console.web.Link;
import dev.tenantry.console.web.Result;
import dev.tenantry.console.web.Visit;
import dev.tenantry.inspect.manifest.BadInput;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Lets another tenant call some Pods of a namespace. */
public final class LinkForm {
    private static final Pattern PORT = Pattern.compile("(?i)(?<port>[a-z0-9-]+)(?: */ *(?<protocol>tcp|udp|sctp))?");

    private LinkForm() {}

    public static Result answer(Visit visit) {
        String namespace = visit.namespace().getMetadata().getName();
        var layout = new FormPage.Layout(
                "Add a link",
                "It lets another tenant's Pods connect to Pods in " + namespace + ".",
                new Link(namespace, Link.namespace(namespace)),
                List.of(
                        Input.text("name", "Name", "").needed(),
                        Input.text("from", "Calling tenant", "").needed(),
                        Input.text("environments", "Its environments", "With commas between them. Empty means all."),
                        Input.text("pods", "Labels of the Pods that it may call", "Such as app=api. Empty means all."),
                        Input.text("ports", "Ports", "Such as 8080, 53/UDP. Empty means all.")),
                "Review");
        return ChangeFlow.create(visit, layout, () -> manifest(visit, namespace));
    }

    private static ObjectNode manifest(Visit visit, String namespace) {
        ObjectNode link = Typed.object(NetworkLink.class, visit.text("name"));
        Typed.put(link, "/metadata/namespace", namespace);
        Typed.put(
                link.withArray("/spec/from").addObject().put("tenant", visit.text("from")),
                "/environments",
                Typed.list(visit.text("environments")));
        Typed.put(link, "/spec/podSelector/matchLabels", Typed.pairs("Labels", visit.text("pods")));
        Typed.put(
                link,
                "/spec/ports",
                Typed.list(visit.text("ports")).stream().map(LinkForm::port).toList());
        return link;
    }

    private static Map<String, Object> port(String typed) {
        Matcher parts = PORT.matcher(typed);
        if (!parts.matches()) {
            throw new BadInput("Ports: " + Json.write(typed) + " is not a port, such as 8080 or 53/UDP");
        }
        String port = parts.group("port");
        return Map.of(
                "port",
                port.matches("[0-9]{1,9}") ? Integer.valueOf(port) : port,
                "protocol",
                requireNonNullElse(parts.group("protocol"), "TCP").toUpperCase(Locale.ROOT));
    }
}
