package dev.tenantry.gateway.http;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.partitioningBy;

import dev.tenantry.runtime.kubeconfig.Connection;
import io.vertx.core.http.HttpServerRequest;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Decides whose credentials a request goes on with. They are always the caller's own. */
public interface Door {
    /** Throws a {@link StatusException} if the token does not open it. */
    Connection open(String token);

    /** Whether many people use it, so that none may hold what is everyone's for long. */
    boolean isShared();

    /** Takes the token out of the request. A browser's WebSocket can carry it only as a protocol. */
    static String takeToken(HttpServerRequest request) {
        String prefix = "base64url.bearer.authorization.k8s.io.";
        String header = requireNonNullElse(request.getHeader("Authorization"), "");
        Map<Boolean, List<String>> protocols = request.headers().getAll("Sec-WebSocket-Protocol").stream()
                .flatMap(line -> Stream.of(line.split(",", -1)))
                .map(String::strip)
                .collect(partitioningBy(protocol -> protocol.startsWith(prefix)));
        request.headers().remove("Authorization").remove("Sec-WebSocket-Protocol");
        List<String> others = requireNonNull(protocols.get(false));
        if (!others.isEmpty()) {
            request.headers().set("Sec-WebSocket-Protocol", String.join(", ", others));
        }
        return Optional.of(header)
                .filter(value -> value.regionMatches(true, 0, "Bearer ", 0, "Bearer ".length()))
                .map(value -> value.substring("Bearer ".length()).strip())
                .or(() -> requireNonNull(protocols.get(true)).stream()
                        .findFirst()
                        .map(protocol -> decode(protocol.substring(prefix.length()))))
                .filter(token -> !token.isEmpty())
                .orElseThrow(
                        () -> StatusException.unauthorized(
                                "Tenantry's gateway needs a bearer token. With a client certificate, use: tenantry run -- COMMAND"));
    }

    private static String decode(String token) {
        try {
            return new String(Base64.getUrlDecoder().decode(token), UTF_8);
        } catch (IllegalArgumentException e) {
            throw StatusException.unauthorized("the token in the WebSocket's protocol is not in base64url");
        }
    }
}
