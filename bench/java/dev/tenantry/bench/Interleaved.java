package dev.tenantry.bench;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/** Times requests in turns, so that whatever else happens on the machine hits all alike. */
final class Interleaved {
    private Interleaved() {}

    /** As many requests again go first, only to warm up. */
    static List<Duration> medians(int samples, List<Runnable> requests) {
        var times = requests.stream().map(request -> new ArrayList<Duration>()).toList();
        for (int i = 0; i < 2 * samples * requests.size(); i++) {
            int turn = (i + i / requests.size()) % requests.size();
            times.get(turn).add(BareClient.time(requests.get(turn)));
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
