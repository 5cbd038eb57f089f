package dev.tenantry.template.value;

/**
 * Why parsing or rendering stopped. The message is shown in status and logs, so it may hold types, limits and
 * the template's own text, but nothing that comes from a value. For that reason it never has a cause.
 */
public final class Failure extends RuntimeException {
    private static final long serialVersionUID = 1L;
    private static final int UNPLACED = -1;
    private static final int EXCERPT_CHARS = 200;

    private final String reason;
    private final int offset;
    private final boolean limit;

    private Failure(String reason, int offset, boolean limit) {
        super(reason, null, false, false);
        this.reason = reason;
        this.offset = offset;
        this.limit = limit;
    }

    public Failure(String reason) {
        this(reason, UNPLACED, false);
    }

    public Failure(String reason, int offset) {
        this(reason, offset, false);
    }

    public static Failure limit(String name, int amount, String unit) {
        return new Failure("exceeded the " + name + " limit of " + amount + " " + unit, UNPLACED, true);
    }

    /** Shortens text from the template's source for a message. */
    public static String excerpt(String source) {
        return source.length() <= EXCERPT_CHARS ? source : source.substring(0, EXCERPT_CHARS) + "...";
    }

    /** The innermost place wins, so a failure that already has one keeps it. */
    public Failure at(int place) {
        return offset == UNPLACED ? new Failure(reason, place, limit) : this;
    }

    public Failure in(String function) {
        return offset == UNPLACED ? new Failure(function + ": " + reason, UNPLACED, limit) : this;
    }

    /** Forgets an offset that points into a value rather than into the template. */
    public Failure unplaced() {
        return new Failure(reason, UNPLACED, limit);
    }

    public String reason() {
        return reason;
    }

    public int offset() {
        return Math.max(offset, 0);
    }

    public boolean isLimit() {
        return limit;
    }
}
