package dev.tenantry.api;

import io.fabric8.kubernetes.api.model.Quantity;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A namespace as its tenant wants it: the tenant's settings with those of the environment laid over them. */
public record TenantNamespace(
        Tenant tenant, String name, @Nullable String environment) {

    /** Places a namespace in the environment that the spec declares, else in the one that its label asks for. */
    public static TenantNamespace of(Tenant tenant, String name, Map<String, String> labels) {
        TenantSpec spec = tenant.getSpec();
        if (spec.environments().isEmpty()) {
            return new TenantNamespace(tenant, name, null);
        }
        var declared = spec.declared(name);
        String chosen = declared.isPresent() ? declared.get().environment() : labels.get(Keys.ENVIRONMENT);
        return new TenantNamespace(tenant, name, chosen == null ? spec.defaultEnvironment() : chosen);
    }

    public TenantSpec spec() {
        return tenant.getSpec();
    }

    public Placeholders placeholders() {
        return new Placeholders(tenant.name(), name);
    }

    public boolean inUnknownEnvironment() {
        return environment != null && overrides().isEmpty();
    }

    /** Whether the namespace is in one of these environments, where none stands for all. */
    public boolean inAnyOf(List<String> environments) {
        return environments.isEmpty() || (environment != null && environments.contains(environment));
    }

    public Map<String, Quantity> quota() {
        return merged(
                layers(spec().namespaceQuota(), Environment::namespaceQuota).map(Quota::hard));
    }

    public List<Limits.Limit> limits() {
        return layers(spec().limitRange(), Environment::limitRange)
                .map(Limits::limits)
                .reduce(List.of(), (general, specific) -> specific);
    }

    public PodSecurity podSecurity() {
        return layers(spec().podSecurity(), Environment::podSecurity)
                .reduce(PodSecurity.DEFAULT, PodSecurity::overriddenBy);
    }

    public Map<String, String> nodeSelector() {
        return merged(layers(spec().nodeSelector(), Environment::nodeSelector));
    }

    public List<Toleration> tolerations() {
        return overrides()
                .map(Environment::tolerations)
                .filter(own -> !own.isEmpty())
                .orElse(spec().tolerations());
    }

    public Egress egress() {
        return layers(spec().networkIsolation().egress(), Environment::egress)
                .reduce(Egress.OPEN, Egress::overriddenBy);
    }

    public List<String> peers() {
        return overrides()
                .map(Environment::peers)
                .orElse(spec().networkIsolation().peers());
    }

    public boolean isSealed() {
        return spec().networkIsolation().sealed()
                || overrides().filter(Environment::sealed).isPresent();
    }

    /** How long a namespace lasts that self-service makes in its environment. */
    public Optional<Duration> lifetime() {
        return overrides().map(Environment::expiresAfter).map(Durations::parse);
    }

    public NamespaceMetadata metadata() {
        var layers = layers(spec().namespaceMetadata(), Environment::namespaceMetadata)
                .toList();
        var labels = placeholders().fill(merged(layers.stream().map(NamespaceMetadata::labels)));
        spec().declared(name).ifPresent(declared -> labels.putAll(declared.labels()));
        return new NamespaceMetadata(
                labels,
                placeholders().fill(merged(layers.stream().map(NamespaceMetadata::annotations))),
                layers.stream().flatMap(layer -> layer.forbiddenKeys().stream()).toList(),
                layers.stream()
                        .flatMap(layer -> layer.forbiddenKeyPatterns().stream())
                        .toList());
    }

    private Optional<Environment> overrides() {
        return Optional.ofNullable(environment).flatMap(spec()::environment);
    }

    private <T> Stream<T> layers(@Nullable T general, Function<Environment, @Nullable T> specific) {
        return Stream.concat(Stream.ofNullable(general), overrides().map(specific).stream());
    }

    private static <V> Map<String, V> merged(Stream<Map<String, V>> layers) {
        var merged = new TreeMap<String, V>();
        layers.forEachOrdered(merged::putAll);
        return merged;
    }
}
