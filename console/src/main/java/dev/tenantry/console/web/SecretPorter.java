package dev.tenantry.console.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.vertx.core.http.Cookie;
import io.vertx.core.http.CookieSameSite;
import io.vertx.core.http.HttpServerRequest;
import java.net.HttpURLConnection;
import java.security.MessageDigest;
import java.security.SecureRandom;
import java.util.HexFormat;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** For one user on loopback. Only a browser that has been given the secret comes in, and then keeps it as a cookie. */
public final class SecretPorter implements Porter {
    private static final String PARAMETER = "secret";

    private final String token;
    private final String secret = random();
    private final Set<String> tickets = ConcurrentHashMap.newKeySet();

    /** {@code token} is the gateway's, which the browser never sees. */
    public SecretPorter(String token) {
        this.token = token;
    }

    public String address(int port) {
        return addressWith(port, secret);
    }

    /** Works once. Other users of the machine can read the arguments of a browser that is started. */
    public String addressForOneUse(int port) {
        String ticket = random();
        tickets.add(ticket);
        return addressWith(port, ticket);
    }

    @Override
    public String admit(HttpServerRequest request) {
        int port = request.localAddress().port();
        SameOrigin.check(request, List.of("127.0.0.1:" + port, "localhost:" + port));
        // Cookies know no ports, and a user may run a console for each of several clusters.
        String name = "tenantry-" + port;
        String given = request.getParam(PARAMETER, "");
        if (isSecret(given) || tickets.remove(given)) {
            request.response()
                    .addCookie(Cookie.cookie(name, secret)
                            .setPath("/")
                            .setHttpOnly(true)
                            .setSameSite(CookieSameSite.LAX));
        } else if (request.cookies(name).stream().map(Cookie::getValue).noneMatch(this::isSecret)) {
            throw new Rejected(
                    HttpURLConnection.HTTP_UNAUTHORIZED,
                    "Open the address that `tenantry console` has printed, with its secret.");
        }
        return token;
    }

    @Override
    public boolean servesMany() {
        return false;
    }

    @Override
    public String adviceOnLogin() {
        return "Log in to the cluster again, as for kubectl. If that changes your kubeconfig, start the console again.";
    }

    private boolean isSecret(String given) {
        return MessageDigest.isEqual(given.getBytes(UTF_8), secret.getBytes(UTF_8));
    }

    private static String addressWith(int port, String key) {
        return "http://127.0.0.1:" + port + "/?" + PARAMETER + "=" + key;
    }

    private static String random() {
        var bytes = new byte[24];
        new SecureRandom().nextBytes(bytes);
        return HexFormat.of().formatHex(bytes);
    }
}
