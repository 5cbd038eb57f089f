package dev.tenantry.operator.hostnames;

import static java.net.HttpURLConnection.HTTP_CONFLICT;
import static java.net.HttpURLConnection.HTTP_NOT_FOUND;
import static java.util.Objects.requireNonNullElse;

import dev.tenantry.api.Json;
import dev.tenantry.api.Keys;
import dev.tenantry.common.Outcome;
import dev.tenantry.common.Owned;
import dev.tenantry.model.hostnames.HostnameUses;
import dev.tenantry.model.hostnames.Promises;
import dev.tenantry.model.policy.Hostnames;
import dev.tenantry.runtime.Platform;
import dev.tenantry.runtime.cache.Cache;
import dev.tenantry.runtime.controller.Controller;
import io.fabric8.kubernetes.api.model.ConfigMap;
import io.fabric8.kubernetes.api.model.Namespace;
import io.fabric8.kubernetes.client.KubernetesClientException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Grants hostnames. Each grant is written to one ConfigMap by compare-and-swap, so replicas cannot give a name away twice.
 * All requests that are waiting share one write, and none holds a thread.
 */
final class HostnameClaims {
    private static final String JOB = "hostname-claims";
    private static final String KEY = "promises";
    private static final Duration CATCH_UP = Duration.ofMillis(10);

    /** The webhook's own timeout. Nobody waits for an answer after that. */
    private static final Duration LONGEST_WAIT = Duration.ofSeconds(10);

    /** For one tenant. A write that fails after admission leaves its promise behind. */
    private static final int MOST_PROMISED = 2 * Hostnames.MOST;

    /** The answer is the reason to refuse, if there is one. */
    private record Claim(
            String uid, Promises.Promise promise, boolean onlyAsking, CompletableFuture<Optional<String>> answer) {}

    private final Platform platform;
    private final Cache<Namespace> namespaces;
    private final NamesInUse inUse;
    private final Controller controller;
    private final Queue<Claim> waiting = new ConcurrentLinkedQueue<>();

    /** As this replica last read or wrote it. */
    private volatile @Nullable ConfigMap ledger;

    HostnameClaims(Platform platform, NamesInUse inUse) {
        this.platform = platform;
        this.inUse = inUse;
        namespaces = platform.caches().all(Namespace.class);
        controller = platform.controllers().forJob(JOB, this::serve).onEveryReplica();
    }

    CompletableFuture<Optional<String>> claim(String uid, Promises.Promise promise, boolean onlyAsking) {
        var claim = new Claim(
                uid,
                promise,
                onlyAsking,
                new CompletableFuture<Optional<String>>().orTimeout(LONGEST_WAIT.toMillis(), TimeUnit.MILLISECONDS));
        waiting.add(claim);
        controller.wake(JOB);
        return claim.answer();
    }

    private Outcome serve() {
        waiting.removeIf(claim -> claim.answer().isDone());
        List<Claim> claims = List.copyOf(waiting);
        try {
            if (!claims.isEmpty()) {
                decide(claims);
            }
        } catch (KubernetesClientException e) {
            ledger = null;
            if (e.getCode() == HTTP_CONFLICT || e.getCode() == HTTP_NOT_FOUND) {
                controller.wake(JOB);
            } else {
                claims.forEach(claim -> claim.answer().completeExceptionally(e));
            }
        }
        return Outcome.DONE;
    }

    private void decide(List<Claim> claims) {
        ConfigMap stored = Optional.ofNullable(ledger).orElseGet(this::read);
        ledger = stored;
        Promises promises = Optional.ofNullable(stored.getData().get(KEY))
                .map(text -> Json.read(text, Promises.class).storedAt(Cache.versionOf(stored)))
                .orElse(Promises.NONE)
                .settled(inUse::sighting, platform.clock().instant());
        if (!inUse.isComplete()
                || Stream.concat(
                                claims.stream()
                                        .map(claim -> claim.promise().kind().plural()),
                                promises.keptUpTo().keySet().stream())
                        .anyMatch(plural -> inUse.seen(plural).isEmpty())) {
            inUse.follow();
            promises.keptUpTo().keySet().removeIf(plural -> inUse.seen(plural).isEmpty());
        }
        if (promises.keptUpTo().entrySet().stream()
                .anyMatch(kept -> inUse.seen(kept.getKey()).orElse(0L) < kept.getValue())) {
            controller.wakeAfter(JOB, CATCH_UP);
            return;
        }
        HostnameUses promised = promises.uses();
        Promises granted = promises;
        var refusals = new ArrayList<Optional<String>>();
        for (Claim claim : claims) {
            Optional<String> refusal = refusalOf(claim.promise(), granted, promised);
            refusals.add(refusal);
            if (refusal.isEmpty() && !claim.onlyAsking()) {
                granted = granted.with(claim.uid(), claim.promise());
                claim.promise().uses().forEach(promised::add);
            }
        }
        if (!granted.equals(promises)) {
            stored.setData(Map.of(KEY, Json.write(granted)));
            ledger = stored.getMetadata().getResourceVersion() == null
                    ? platform.client().resource(stored).create()
                    : platform.client().resource(stored).update();
        }
        IntStream.range(0, claims.size()).forEach(i -> claims.get(i).answer().complete(refusals.get(i)));
    }

    private Optional<String> refusalOf(Promises.Promise wanted, Promises granted, HostnameUses promised) {
        Optional<String> tenant = tenantOf(wanted.namespace());
        if (tenant.isEmpty()) {
            return Optional.of("the namespace has only just joined its tenant; try again");
        }
        if (granted.open().values().stream()
                                .filter(open -> tenantOf(open.namespace()).equals(tenant))
                                .mapToInt(open -> open.names().size())
                                .sum()
                        + wanted.names().size()
                > MOST_PROMISED) {
            return Optional.of(
                    "this tenant has asked for too many hostnames in writes that then failed; try again in a minute");
        }
        return inUse.ask(rule -> wanted.uses()
                .flatMap(use -> rule.refusalOf(use, promised).stream())
                .findFirst());
    }

    private Optional<String> tenantOf(String namespace) {
        return namespaces.get(namespace).flatMap(Keys::tenantOf);
    }

    private ConfigMap read() {
        var blank = new ConfigMap();
        blank.setMetadata(Owned.named("tenantry-hostnames"));
        blank.getMetadata().setNamespace(platform.installation().namespace());
        return requireNonNullElse(platform.client().resource(blank).get(), blank);
    }
}
