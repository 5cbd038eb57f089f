package dev.tenantry.inspect.manifest;

/** Input that cannot be used at all. The message names the place and the cause. */
public final class BadInput extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final int line;
    private final String problem;

    public BadInput(String message) {
        super(printable(message));
        line = 0;
        problem = message;
    }

    /** The {@code line} is counted from 1, or 0 for none. */
    public BadInput(String source, int line, String problem) {
        super(printable(place(source, line) + ": " + problem));
        this.line = line;
        this.problem = problem;
    }

    public int line() {
        return line;
    }

    public String problem() {
        return problem;
    }

    public static String place(String source, int line) {
        return line == 0 ? source : source + ":" + line;
    }

    /** One line, which cannot drive a terminal. */
    public static String printable(String text) {
        return text.replaceAll("[\\p{Cc}\\p{Cf}]", "?");
    }
}
