package dev.tenantry.operator.soak;

import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;

/** What can go wrong, and how many of a thousand faults are of that kind. The costly ones are rarer. */
enum Fault {
    DROPPED_WATCHES(380),
    DELAYED_WATCHES(330),
    FAILING_REQUESTS(200),
    KILLED_LEADER(60),
    API_SERVER_RESTART(15),
    ETCD_RESTART(10),
    RESTORE(5);

    private final int share;

    Fault(int share) {
        this.share = share;
    }

    /** Each comes once at first, so that a short run has them all. */
    static Fault next(int index, Random random) {
        List<Fault> lots = Stream.of(values())
                .flatMap(fault -> Collections.nCopies(fault.share, fault).stream())
                .toList();
        return index < values().length ? values()[index] : lots.get(random.nextInt(lots.size()));
    }
}
