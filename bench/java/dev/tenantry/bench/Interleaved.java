package dev.tenantry.bench;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** Times requests in turns, so that whatever else happens on the machine hits all alike. */
final class Interleaved {
    private Interleaved() {}

    /** As many requests again go first, only to warm up. */
    static List<Duration> medians(int samples, List<Runnable> requests) {
        return mediansOfTimes(
                samples,
                requests.stream()
                        .<Supplier<Duration>>map(request -> () -> BareClient.time(request))
                        .toList());
    }

    /** The same, for work that times itself. */
    static List<Duration> mediansOfTimes(int samples, List<Supplier<Duration>> requests) {
        var times = requests.stream().map(request -> new ArrayList<Duration>()).toList();
        for (int i = 0; i < 2 * samples * requests.size(); i++) {
            int turn = (i + i / requests.size()) % requests.size();
            times.get(turn).add(requests.get(turn).get());
        }
        return times.stream()
                .map(all -> median(all.subList(samples, all.size())))
                .toList();
    }

    static Duration sum(List<Duration> times) {
        return times.stream().reduce(Duration.ZERO, Duration::plus);
    }

    static Duration median(List<Duration> times) {
        return times.stream().sorted().toList().get(times.size() / 2);
    }
}
