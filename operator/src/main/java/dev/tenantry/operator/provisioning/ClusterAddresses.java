package dev.tenantry.operator.provisioning;

import dev.tenantry.model.network.ClusterServices;
import dev.tenantry.runtime.cache.Cache;
import dev.tenantry.runtime.cache.Caches;
import io.fabric8.kubernetes.api.model.Service;
import io.fabric8.kubernetes.api.model.apps.DaemonSet;
import io.fabric8.kubernetes.api.model.discovery.v1.EndpointSlice;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Follows where the API server and DNS are. It reads only the system's namespaces, which no tenant can write. */
public final class ClusterAddresses {
    private static final String API_SERVER = "kubernetes";

    private final Dns dns;
    private final Cache<Service> apiService;
    private final Cache<EndpointSlice> apiSlice;
    private final Cache<Service> dnsServices;
    private final Cache<EndpointSlice> dnsSlices;
    private final Cache<DaemonSet> dnsCaches;
    private final List<Runnable> listeners = new ArrayList<>();
    private volatile ClusterServices current = ClusterServices.UNKNOWN;

    /** Where its Services are, and any other addresses that answer. */
    public record Dns(String namespace, String selector, List<String> addresses) {}

    ClusterAddresses(Caches caches, Dns dns) {
        this.dns = dns;
        apiService = caches.named("default", API_SERVER, Service.class);
        apiSlice = caches.named("default", API_SERVER, EndpointSlice.class);
        dnsServices = caches.labelled(dns.namespace(), dns.selector(), Service.class);
        dnsSlices = caches.labelled(dns.namespace(), dns.selector(), EndpointSlice.class);
        dnsCaches = caches.labelled("kube-system", "k8s-app in (node-local-dns,nodelocaldns)", DaemonSet.class);
        Stream.of(apiService, apiSlice, dnsServices, dnsSlices, dnsCaches)
                .forEach(cache -> cache.onTransition((before, after) -> refresh()));
    }

    public ClusterServices current() {
        return current;
    }

    public void onChange(Runnable listener) {
        listeners.add(listener);
    }

    private synchronized void refresh() {
        var now = new ClusterServices(
                ClusterServices.toApiServer(apiService.list(), apiSlice.list(), current.apiServer()),
                ClusterServices.toDns(dnsServices.list(), dnsSlices.list(), dnsCaches.list(), dns.addresses()));
        if (!now.equals(current)) {
            current = now;
            listeners.forEach(Runnable::run);
        }
    }
}
