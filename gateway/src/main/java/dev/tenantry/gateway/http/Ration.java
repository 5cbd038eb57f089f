package dev.tenantry.gateway.http;

import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;

/** Something of which each caller may hold only so much at a time, and all callers together too. */
public final class Ration {
    private final String what;
    private final long each;
    private final long together;
    private final Map<String, Long> held = new HashMap<>();
    private final AtomicLong total = new AtomicLong();

    Ration(String what, long each, long together) {
        this.what = what;
        this.each = each;
        this.together = together;
    }

    public String what() {
        return what;
    }

    /** The only method that another thread may call. */
    public long inUse() {
        return total.get();
    }

    /** It starts empty. */
    Portion portionOf(String caller) {
        return new Portion(caller);
    }

    /** What one request holds. */
    public final class Portion {
        private final String caller;
        private long size;
        private boolean closed;

        private Portion(String caller) {
            this.caller = caller;
        }

        public boolean tryTake(long amount) {
            boolean fits = !closed && fitsCaller(amount) && total.get() + amount <= together;
            if (fits) {
                add(amount);
            }
            return fits;
        }

        public void take(long amount) {
            if (!tryTake(amount)) {
                throw StatusException.tooMany(
                        fitsCaller(amount)
                                ? "the gateway has reached its limit of %d %s".formatted(together, what)
                                : "you have reached the gateway's limit of %d %s for one caller".formatted(each, what));
            }
        }

        public void giveBack(long amount) {
            add(-Math.min(amount, size));
        }

        void close() {
            closed = true;
            giveBack(size);
        }

        private boolean fitsCaller(long amount) {
            return held.getOrDefault(caller, 0L) + amount <= each;
        }

        private void add(long amount) {
            size += amount;
            total.addAndGet(amount);
            held.merge(caller, amount, Long::sum);
            held.remove(caller, 0L);
        }
    }
}
