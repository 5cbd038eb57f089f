package dev.tenantry.console;

import dev.tenantry.console.pages.TroublePage;
import dev.tenantry.console.web.Frame;
import dev.tenantry.console.web.Porter;
import dev.tenantry.console.web.Result;
import dev.tenantry.console.web.Turns;
import dev.tenantry.console.web.Visit;
import dev.tenantry.gateway.InnerPorts;
import dev.tenantry.inspect.overview.Self;
import dev.tenantry.runtime.client.SharedClients;
import dev.tenantry.runtime.kubeconfig.Connection;
import gg.jte.Content;
import gg.jte.ContentType;
import gg.jte.TemplateEngine;
import gg.jte.output.StringOutput;
import io.fabric8.kubernetes.client.KubernetesClient;
import io.vertx.core.http.HttpMethod;
import io.vertx.core.http.HttpServerResponse;
import io.vertx.ext.web.RoutingContext;
import java.net.HttpURLConnection;
import java.time.Instant;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;

/** Makes a page with its caller's credentials, and sends it. It blocks, so it runs on a worker. */
final class Responder implements AutoCloseable {
    /** The script sends it, and is then told where to go, as it cannot read a redirect. */
    private static final String FROM_SCRIPT = "Tenantry-Script";

    private static final int TURNS = 4;

    private final TemplateEngine templates = TemplateEngine.createPrecompiled(ContentType.Html);
    private final SharedClients asIs;
    private final SharedClients helping;
    private final Porter porter;
    private final Turns turns;
    private final String operatorNamespace;

    Responder(InnerPorts gateway, Porter porter, String operatorNamespace) {
        asIs = new SharedClients(Connection.onLoopback(gateway.asIs()), gateway.actsAs());
        helping = new SharedClients(Connection.onLoopback(gateway.helping()), gateway.actsAs());
        this.porter = porter;
        this.operatorNamespace = operatorNamespace;
        turns = new Turns(porter.servesMany() ? TURNS : Integer.MAX_VALUE);
    }

    void respond(RoutingContext request, String token, Function<Visit, Result> page) {
        Instant now = Instant.now();
        try {
            KubernetesClient client = asIs.bearing(token);
            var visit = new Visit(
                    client,
                    helping.bearing(token),
                    new Self(client),
                    request.request().method().equals(HttpMethod.POST),
                    valuesOf(request),
                    now);
            send(
                    request,
                    turns.take(visit.self().name(), () -> orTrouble(page, visit)),
                    () -> Frame.of(visit, operatorNamespace));
        } catch (RuntimeException e) {
            send(request, TroublePage.of(e, porter), () -> Frame.bare(now));
        }
    }

    @Override
    public void close() {
        asIs.close();
        helping.close();
    }

    private Result orTrouble(Function<Visit, Result> page, Visit visit) {
        try {
            return page.apply(visit);
        } catch (RuntimeException e) {
            return TroublePage.of(e, porter);
        }
    }

    /** The path has the last word, and a form's values count only when it is sent. */
    private static Map<String, String> valuesOf(RoutingContext request) {
        var values = new HashMap<String, String>();
        (request.request().method().equals(HttpMethod.POST)
                        ? request.request().formAttributes()
                        : request.queryParams())
                .forEach(values::put);
        values.putAll(request.pathParams());
        return values;
    }

    private void send(RoutingContext request, Result result, Supplier<Frame> frame) {
        HttpServerResponse response = request.response();
        if (result instanceof Result.View view) {
            String html = render(view, frame.get());
            response.setStatusCode(view.status())
                    .putHeader("Content-Type", "text/html; charset=utf-8")
                    .end(html);
        } else if (result instanceof Result.Download file) {
            response.putHeader("Content-Type", file.type() + "; charset=utf-8")
                    .putHeader(
                            "Content-Disposition",
                            "attachment; filename=\"" + file.name().replaceAll("[^\\w.-]", "_") + "\"")
                    .end(file.content());
        } else if (result instanceof Result.GoTo next) {
            response.setStatusCode(
                            request.request().headers().contains(FROM_SCRIPT)
                                    ? HttpURLConnection.HTTP_NO_CONTENT
                                    : HttpURLConnection.HTTP_SEE_OTHER)
                    .putHeader("Location", next.path())
                    .end();
        }
    }

    private String render(Result.View view, Frame frame) {
        Content body = inner -> templates.render(view.getClass().getSimpleName() + ".jte", view, inner);
        var html = new StringOutput();
        templates.render("layout.jte", Map.of("frame", frame, "view", view, "body", body), html);
        return html.toString();
    }
}
