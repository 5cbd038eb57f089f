package dev.tenantry.api;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.databind.JsonNode;
import io.fabric8.generator.annotation.ValidationRule;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

@ValidationRule(
        value = TenantSpec.UNLESS_OF_A_CLASS
                + "!has(self.environments) || size(self.environments) == 0 || has(self.defaultEnvironment)",
        fieldPath = ".defaultEnvironment",
        message = "is required with environments")
@ValidationRule(
        value = TenantSpec.UNLESS_OF_A_CLASS + "!has(self.defaultEnvironment)"
                + " || has(self.environments) && self.environments.exists(e, e.name == self.defaultEnvironment)",
        fieldPath = ".defaultEnvironment",
        message = TenantSpec.UNKNOWN_ENVIRONMENT)
@ValidationRule(
        value = TenantSpec.UNLESS_OF_A_CLASS + "!has(self.namespaces) || self.namespaces.all(n, !has(n.environment)"
                + " || has(self.environments) && self.environments.exists(e, e.name == n.environment))",
        fieldPath = ".namespaces",
        message = TenantSpec.UNKNOWN_ENVIRONMENT)
@ValidationRule(
        value = TenantSpec.UNLESS_OF_A_CLASS
                + "!has(self.members) || self.members.all(m, !has(m.environments) || m.environments.all(name,"
                + " has(self.environments) && self.environments.exists(e, e.name == name)))",
        fieldPath = ".members",
        message = TenantSpec.UNKNOWN_ENVIRONMENT)
@ValidationRule(
        value = TenantSpec.UNLESS_OF_A_CLASS + "!has(self.selfService) || !has(self.selfService.environments)"
                + " || self.selfService.environments.all(name,"
                + " has(self.environments) && self.environments.exists(e, e.name == name))",
        fieldPath = ".selfService.environments",
        message = TenantSpec.UNKNOWN_ENVIRONMENT)
@ValidationRule(
        value = TenantSpec.UNLESS_OF_A_CLASS
                + "!has(self.secrets) || self.secrets.all(s, !has(s.environments) || s.environments.all(name,"
                + " has(self.environments) && self.environments.exists(e, e.name == name)))",
        fieldPath = ".secrets",
        message = TenantSpec.UNKNOWN_ENVIRONMENT)
@ValidationRule(
        value = "!has(self.parent) || !has(self.subTenants)",
        fieldPath = ".subTenants",
        message = "sub-tenants nest only one level")
public record TenantSpec(
        @Field(value = "A name for people to read.", notInClasses = true) @Nullable
        String displayName,

        @Field(value = "Who runs the tenant. Owners hold their roles in all of its namespaces.", max = 128)
        List<Owner> owners,

        @Field(value = "Who has access without ownership.", max = 256)
        List<Member> members,

        @Field(value = "ServiceAccounts to create and bind in each namespace.", max = 32, identifiedBy = "name")
        List<TenantServiceAccount> serviceAccounts,

        @Field(value = "Classes of namespace, each with settings of its own.", max = 16, identifiedBy = "name")
        List<Environment> environments,

        @Field(value = "The environment of a namespace that names none.", form = Form.DNS_LABEL) @Nullable
        String defaultEnvironment,

        @Field(
                value = "Namespaces that the operator creates and owners cannot delete."
                        + " Dropping one from this list does not delete it.",
                max = 2000,
                identifiedBy = "name")
        List<DeclaredNamespace> namespaces,

        @Field("Lets owners create namespaces. Without it they create none.") @Nullable
        SelfService selfService,

        @Field("Labels and annotations that each namespace gets, or that owners may not set.") @Nullable
        NamespaceMetadata namespaceMetadata,

        @Field(value = "Secrets to copy into each namespace and keep in step.", max = 32, identifiedBy = "name")
        List<TenantSecret> secrets,

        @Field("The budget of all namespaces together.") @Nullable
        Quota quota,

        @Field("The quota of each namespace.") @Nullable Quota namespaceQuota,

        @Field("The LimitRange of each namespace.") @Nullable
        Limits limitRange,

        @Field(value = "The Pod Security levels of each namespace.", byDefault = "{enforce: baseline}") @Nullable
        PodSecurity podSecurity,

        @Field(
                value = "Node labels that every Pod must select. Pods that leave them out get them.",
                max = 32,
                keys = Form.METADATA_KEY,
                form = Form.LABEL_VALUE)
        Map<String, String> nodeSelector,

        @Field(value = "Who may connect to the tenant's Pods.", byDefault = "{}", required = true)
        NetworkIsolation networkIsolation,

        @Field(
                value = "Refuses writes and exec in all namespaces. Workloads keep running.",
                byDefault = "false",
                notInClasses = true)
        boolean cordoned,

        @Field(
                value = "What deleting the Tenant does. Retain withdraws access and cordons the namespaces,"
                        + " Delete deletes them, and Prevent refuses the deletion.",
                byDefault = "Retain",
                required = true)
        DeletionPolicy deletionPolicy,

        @Field("Free-form values for templates.") @Nullable JsonNode data,

        @Field(
                value = "The TenantClass that gives whatever this spec leaves out.",
                form = Form.DNS_LABEL,
                notInClasses = true)
        @Nullable
        String className,

        @Field(value = "The department that this is a sub-tenant of.", form = Form.DNS_LABEL, notInClasses = true)
        @Nullable
        String parent,

        @Field("Makes this a department, which other Tenants can name as their parent.") @Nullable
        SubTenants subTenants,

        @Field(value = "Added to each Pod, for the tenant's tainted nodes.", max = 16)
        @JsonInclude(JsonInclude.Include.NON_EMPTY)
        List<Toleration> tolerations,

        @Field(
                value =
                        "Labels and annotations that objects in the namespaces get, or that tenants may not set on them.",
                max = 8)
        @JsonInclude(JsonInclude.Include.NON_EMPTY)
        List<ObjectMetadata> objectMetadata) {

    /** Environments may come from the class, which a schema cannot see. */
    public static final String UNLESS_OF_A_CLASS = "has(self.className) || ";

    public static final String UNKNOWN_ENVIRONMENT = "names an environment that is not in spec.environments";

    public enum DeletionPolicy {
        Retain,
        Delete,
        Prevent
    }

    /** Without the fields from className on. */
    public TenantSpec(
            @Nullable String displayName,
            List<Owner> owners,
            List<Member> members,
            List<TenantServiceAccount> serviceAccounts,
            List<Environment> environments,
            @Nullable String defaultEnvironment,
            List<DeclaredNamespace> namespaces,
            @Nullable SelfService selfService,
            @Nullable NamespaceMetadata namespaceMetadata,
            List<TenantSecret> secrets,
            @Nullable Quota quota,
            @Nullable Quota namespaceQuota,
            @Nullable Limits limitRange,
            @Nullable PodSecurity podSecurity,
            Map<String, String> nodeSelector,
            NetworkIsolation networkIsolation,
            boolean cordoned,
            DeletionPolicy deletionPolicy,
            @Nullable JsonNode data) {
        this(
                displayName,
                owners,
                members,
                serviceAccounts,
                environments,
                defaultEnvironment,
                namespaces,
                selfService,
                namespaceMetadata,
                secrets,
                quota,
                namespaceQuota,
                limitRange,
                podSecurity,
                nodeSelector,
                networkIsolation,
                cordoned,
                deletionPolicy,
                data,
                null,
                null,
                null,
                List.of(),
                List.of());
    }

    public Optional<Environment> environment(String name) {
        return environments.stream().filter(each -> each.name().equals(name)).findFirst();
    }

    public Optional<DeclaredNamespace> declared(String namespace) {
        return namespaces.stream().filter(each -> each.name().equals(namespace)).findFirst();
    }

    /** The terms of self-service, if owners or any member have it. */
    public Optional<SelfService> selfServiceTerms() {
        return Optional.ofNullable(selfService)
                .or(() -> members.stream()
                        .filter(Member::selfService)
                        .findAny()
                        .map(any -> new SelfService(null, null, List.of(), false)));
    }

    /** Those who may create namespaces. */
    public Stream<Principal> selfServers() {
        return Stream.concat(
                owners.stream().filter(any -> selfService != null),
                members.stream().filter(Member::selfService));
    }

    /** Owners and members. */
    public Stream<Principal> people() {
        return Stream.concat(owners.stream(), members.stream());
    }
}
