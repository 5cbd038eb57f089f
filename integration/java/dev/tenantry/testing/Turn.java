package dev.tenantry.testing;

import org.junit.jupiter.api.Order;

/** Values for a test class's {@link Order}, which spare restarts. */
public final class Turn {
    /** The longest classes begin first. */
    public static final int OWN_SANDBOX = 1;

    public static final int LEAVES_NO_OPERATOR = Order.DEFAULT + 1;
    public static final int OWN_OPERATOR = Order.DEFAULT + 2;

    public static final int DISTURBS_THE_CONTROL_PLANE = Order.DEFAULT + 3;
    public static final int LAST = Order.DEFAULT + 4;

    private Turn() {}
}
