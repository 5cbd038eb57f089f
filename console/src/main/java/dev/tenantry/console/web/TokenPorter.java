package dev.tenantry.console.web;

import static java.util.Objects.requireNonNullElse;

import io.vertx.core.http.HttpServerRequest;
import java.net.HttpURLConnection;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** For everyone, behind a proxy that logs them in and adds their token. Without {@code hosts}, any name will do. */
public record TokenPorter(List<String> hosts) implements Porter {
    private static final Pattern BEARER = Pattern.compile("(?i)Bearer +([!-~]+) *");

    @Override
    public String admit(HttpServerRequest request) {
        SameOrigin.check(request, hosts);
        Matcher bearer = BEARER.matcher(requireNonNullElse(request.getHeader("Authorization"), ""));
        if (!bearer.matches()) {
            throw new Rejected(
                    HttpURLConnection.HTTP_UNAUTHORIZED,
                    "The console needs your bearer token. Open it through the proxy that logs you in.");
        }
        return bearer.group(1);
    }

    @Override
    public boolean servesMany() {
        return true;
    }

    @Override
    public String adviceOnLogin() {
        return "Log in again. If you do so in another tab, this one keeps what you have typed.";
    }
}
