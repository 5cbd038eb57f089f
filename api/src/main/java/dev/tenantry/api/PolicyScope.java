package dev.tenantry.api;

import static java.util.stream.Collectors.joining;

import io.fabric8.generator.annotation.ValidationRule;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

@ValidationRule(
        value =
                "has(self.selector) || [has(self.platformWide), has(self.tenant), has(self.tenantAndEnvironment)].exists_one(set, set)",
        message = PolicyScope.ONE_FORM)
@ValidationRule(
        value =
                "!has(self.selector) || !has(self.platformWide) && !has(self.tenant) && !has(self.tenantAndEnvironment)",
        message = PolicyScope.ONE_FORM)
public record PolicyScope(
        @Field("Every tenant.") @Nullable PlatformWide platformWide,
        @Field("One tenant.") @Nullable OfTenant tenant,
        @Field("One environment of one tenant.") @Nullable OfEnvironment tenantAndEnvironment,

        @Field("The tenants and environments that meet all of its parts.") @Nullable
        BySelector selector) {

    static final String ONE_FORM =
            "needs exactly one of platformWide, tenant and tenantAndEnvironment, or else a selector";

    public static final PolicyScope PLATFORM = new PolicyScope(new PlatformWide(), null, null);

    public record PlatformWide() {}

    public record OfTenant(
            @Field(value = "The Tenant.", required = true) TenantRef tenantRef) {}

    public record OfEnvironment(
            @Field(value = "The Tenant.", required = true) TenantRef tenantRef,

            @Field(value = "One of its environments.", required = true, form = Form.DNS_LABEL)
            String environmentName) {}

    public record TenantRef(
            @Field(value = "The Tenant's name.", required = true, form = Form.DNS_LABEL)
            String name) {}

    public record BySelector(
            @Field("The labels of the Tenants; any if unset.") @Nullable
            Selector tenants,

            @Field(value = "Their TenantClasses. Empty means any, or none.", max = 32, form = Form.DNS_LABEL)
            List<String> classes,

            @Field(value = "The environments. Empty means all.", max = 16, form = Form.DNS_LABEL)
            List<String> environments) {

        public boolean selects(Map<String, String> labels, @Nullable String className) {
            return (tenants == null || tenants.matches(labels))
                    && (classes.isEmpty() || (className != null && classes.contains(className)));
        }
    }

    /** Without a selector. */
    public PolicyScope(
            @Nullable PlatformWide platformWide,
            @Nullable OfTenant tenant,
            @Nullable OfEnvironment tenantAndEnvironment) {
        this(platformWide, tenant, tenantAndEnvironment, null);
    }

    public boolean covers(TenantNamespace namespace) {
        if (selector != null) {
            return selector.selects(
                            namespace.tenant().getMetadata().getLabels(),
                            namespace.spec().className())
                    && namespace.inAnyOf(selector.environments());
        }
        return tenantName().map(namespace.tenant().name()::equals).orElse(true)
                && namespace.inAnyOf(environmentName().stream().toList());
    }

    /** Of two policies that cover a namespace, the one with the lower tier wins. */
    public int tier() {
        if (selector != null) {
            return selector.environments().isEmpty() ? 3 : 2;
        }
        return tenantAndEnvironment != null ? 0 : tenant != null ? 1 : 4;
    }

    /** The scopes without a selector that cover a namespace, the most specific first. */
    public static List<PolicyScope> tiers(String tenant, @Nullable String environment) {
        var ref = new TenantRef(tenant);
        var ofTenant = new PolicyScope(null, new OfTenant(ref), null);
        return environment == null
                ? List.of(ofTenant, PLATFORM)
                : List.of(new PolicyScope(null, null, new OfEnvironment(ref, environment)), ofTenant, PLATFORM);
    }

    public Optional<String> tenantName() {
        return Optional.ofNullable(tenant)
                .map(OfTenant::tenantRef)
                .or(() -> Optional.ofNullable(tenantAndEnvironment).map(OfEnvironment::tenantRef))
                .map(TenantRef::name);
    }

    public Optional<String> environmentName() {
        return Optional.ofNullable(tenantAndEnvironment).map(OfEnvironment::environmentName);
    }

    /** A short form: {@code *}, {@code solar}, {@code solar/prod}, or a selector's parts. */
    public String label() {
        if (selector != null) {
            String parts = Stream.of(
                            selector.tenants() == null ? "" : selector.tenants().toQuery(),
                            selector.classes().isEmpty() ? "" : "class " + String.join(",", selector.classes()),
                            selector.environments().isEmpty() ? "" : "*/" + String.join(",", selector.environments()))
                    .filter(part -> !part.isEmpty())
                    .collect(joining("; ", "(", ")"));
            return parts.substring(0, Math.min(parts.length(), Form.TEXT.maxLength()));
        }
        return tenantName().orElse("*")
                + environmentName().map(name -> "/" + name).orElse("");
    }
}
