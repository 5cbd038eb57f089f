package dev.tenantry.console.web;

import static java.util.Objects.requireNonNull;

import java.net.HttpURLConnection;

/** Ends a request with this status, and a message for whoever sent it. */
public final class Rejected extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final int status;

    public Rejected(int status, String message) {
        super(message, null, false, false);
        this.status = status;
    }

    public static Rejected notFound(String message) {
        return new Rejected(HttpURLConnection.HTTP_NOT_FOUND, message);
    }

    public static Rejected forbidden(String message) {
        return new Rejected(HttpURLConnection.HTTP_FORBIDDEN, message);
    }

    public int status() {
        return status;
    }

    public String reason() {
        return requireNonNull(getMessage());
    }
}
