package dev.tenantry.importer;

/** Input that cannot be converted at all. The message names the place and the cause. */
public final class BadInput extends RuntimeException {
    private static final long serialVersionUID = 1L;

    BadInput(String message) {
        super(Finding.printable(message));
    }

    BadInput(String source, int line, String cause) {
        this(Finding.place(source, line) + ": " + cause);
    }
}
