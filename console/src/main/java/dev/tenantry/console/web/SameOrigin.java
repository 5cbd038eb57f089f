package dev.tenantry.console.web;

import static java.util.Objects.requireNonNullElse;

import io.vertx.core.http.HttpMethod;
import io.vertx.core.http.HttpServerRequest;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Keeps other sites from using the console through a user's browser, which sends its cookies along for them too. */
final class SameOrigin {
    private SameOrigin() {}

    /** Without {@code hosts}, any name will do. */
    static void check(HttpServerRequest request, List<String> hosts) {
        String host = requireNonNullElse(request.getHeader("Host"), "");
        if (!hosts.isEmpty() && hosts.stream().noneMatch(host::equalsIgnoreCase)) {
            throw Rejected.forbidden("The console does not answer to this host name.");
        }
        String origin = request.getHeader("Origin");
        boolean reads = request.method().equals(HttpMethod.GET);
        // Another site may link to a page, but not load one behind the user's back.
        boolean behindTheBack =
                Set.of("cross-site", "same-site").contains(requireNonNullElse(request.getHeader("Sec-Fetch-Site"), ""))
                        && !(reads && "navigate".equals(request.getHeader("Sec-Fetch-Mode")));
        boolean own = origin == null
                ? reads
                : Stream.of("http://", "https://").anyMatch(scheme -> origin.equalsIgnoreCase(scheme + host));
        if (behindTheBack || !own) {
            throw Rejected.forbidden(
                    "The console takes this request only from its own pages. Behind a proxy, that must pass the Host header on.");
        }
    }
}
