package dev.tenantry.console.web;

import static dev.tenantry.runtime.client.RetryAfter.TOO_MANY_REQUESTS;

import java.util.HashMap;
import java.util.Map;
import java.util.function.Supplier;

/** Keeps one caller from holding all workers. The ServiceAccounts of one namespace are one caller, as anyone can make more. */
public final class Turns {

    private final int most;
    private final Map<String, Integer> running = new HashMap<>();

    public Turns(int most) {
        this.most = most;
    }

    public <T> T take(String user, Supplier<T> work) {
        String caller = user.replaceFirst("^(system:serviceaccount:[^:]+):.*", "$1");
        enter(caller);
        try {
            return work.get();
        } finally {
            leave(caller);
        }
    }

    private synchronized void enter(String caller) {
        if (running.getOrDefault(caller, 0) >= most) {
            throw new Rejected(
                    TOO_MANY_REQUESTS,
                    "The console is still working on " + most + " of your requests. Try again when one has ended.");
        }
        running.merge(caller, 1, Integer::sum);
    }

    private synchronized void leave(String caller) {
        running.computeIfPresent(caller, (same, count) -> count == 1 ? null : count - 1);
    }
}
