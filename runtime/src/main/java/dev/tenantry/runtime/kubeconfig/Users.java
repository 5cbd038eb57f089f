package dev.tenantry.runtime.kubeconfig;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tenantry.runtime.tls.CertifiedKey;
import java.nio.file.Files;
import java.time.Duration;
import java.time.Instant;
import java.util.Base64;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;

/** Decides which of a user's fields give the credential. */
final class Users {
    /** A kubelet or an agent replaces such files well before they expire. */
    private static final Duration REREAD_FILES = Duration.ofMinutes(1);

    private Users() {}

    static Credentials credentials(NamedEntry user, NamedEntry cluster, Variables environment) {
        Login written = written(user);
        if (user.has("exec") && user.has("auth-provider")) {
            throw user.problem("has both exec and auth-provider");
        }
        if (written.authorization().isEmpty()) {
            if (user.has("auth-provider")) {
                var login = new OidcLogin(user, environment);
                return new Credentials(() -> login.credential(certificate(user)));
            }
            if (user.has("exec") && written.certificate().isEmpty()) {
                return new Credentials(new LoginPlugin(user, cluster)::run);
            }
        }
        var last = new AtomicReference<>(written);
        return new Credentials(written, () -> last.updateAndGet(previous -> reread(user, previous)));
    }

    /** Files may be caught halfway through their replacement, while what they held is still good. */
    private static Login reread(NamedEntry user, Login previous) {
        try {
            return written(user);
        } catch (KubeconfigException e) {
            return previous;
        }
    }

    private static Login written(NamedEntry user) {
        Optional<String> token = token(user).map(Login::bearer);
        Optional<String> basic = basic(user);
        if (token.isPresent() && basic.isPresent()) {
            throw user.problem("has both a token and a username or password");
        }
        return new Login(token.or(() -> basic), certificate(user), Instant.now().plus(REREAD_FILES));
    }

    /** The file wins for as long as it holds something. */
    private static Optional<String> token(NamedEntry user) {
        Optional<String> inline = user.text("token");
        Optional<String> token = user.path("tokenFile")
                .filter(file -> inline.isEmpty() || Files.isReadable(file))
                .map(file -> new String(user.read("tokenFile", file), UTF_8))
                .filter(text -> !text.isBlank())
                .or(() -> inline);
        if (token.isEmpty() && user.text("tokenFile").isPresent()) {
            throw user.problem("has an empty tokenFile");
        }
        return token;
    }

    private static Optional<String> basic(NamedEntry user) {
        return user.text("username")
                .map(name -> name + ":" + user.text("password").orElse(""))
                .map(login -> "Basic " + Base64.getEncoder().encodeToString(login.getBytes(UTF_8)));
    }

    private static Optional<CertifiedKey> certificate(NamedEntry user) {
        return user.contents("client-certificate")
                .map(certificate -> CertifiedKey.parse(
                        certificate,
                        user.contents("client-key")
                                .orElseThrow(() -> user.problem("has a client certificate but no client-key")),
                        user::problem));
    }
}
