package dev.tenantry.runtime.kubeconfig;

import java.time.Instant;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Keeps a credential until it expires or is refused, and then gets the next. Threads may share it. */
public final class Credentials {
    private final Supplier<Login> source;
    private final AtomicReference<@Nullable Login> kept = new AtomicReference<>();

    Credentials(Supplier<Login> source) {
        this.source = source;
    }

    Credentials(Login first, Supplier<Login> source) {
        this(source);
        kept.set(first);
    }

    /**
     * Blocks while a login plugin runs, which may be waiting for a person.
     *
     * @throws KubeconfigException if the login fails. The next call tries again
     */
    public synchronized Login current() {
        Login credential = kept.get();
        if (credential == null || !Instant.now().isBefore(credential.expiry())) {
            credential = source.get();
            kept.set(credential);
        }
        return credential;
    }

    /** What {@link #current} would return, if it need not block for that. */
    public Optional<Login> ready() {
        return Optional.ofNullable(kept.get()).filter(login -> Instant.now().isBefore(login.expiry()));
    }

    /** To be called on a 401. It never blocks, and many requests that fail together cause one new login. */
    public void refused(Login credential) {
        kept.compareAndSet(credential, null);
    }
}
