package dev.tenantry.console.web;

import io.vertx.core.http.HttpServerRequest;

/** Decides whose token a request is served with. */
public interface Porter {
    /** Throws {@link Rejected} if the request may not come in. */
    String admit(HttpServerRequest request);

    /** Whether many people come through it, so that they have to take turns. */
    boolean servesMany();

    /** What to do about a login that has run out. */
    String adviceOnLogin();
}
