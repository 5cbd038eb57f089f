package dev.tenantry.cli.importer;

import dev.tenantry.api.Keys;
import dev.tenantry.inspect.manifest.Manifest;
import dev.tenantry.inspect.manifest.Value;
import java.util.Optional;
import java.util.Set;

/** Capsule's names for things. */
final class Capsule {
    static final String GROUP = "capsule.clastix.io";
    static final String TENANT_LABEL = Keys.CAPSULE_TENANT;

    static final String TENANT = "Tenant";
    static final String OWNER = "TenantOwner";
    static final String CONFIGURATION = "CapsuleConfiguration";
    static final String RESOURCE = "TenantResource";
    static final String GLOBAL_RESOURCE = "GlobalTenantResource";
    static final Set<String> CONVERTED = Set.of(TENANT, OWNER, CONFIGURATION, RESOURCE, GLOBAL_RESOURCE);

    private Capsule() {}

    static boolean defines(Manifest manifest) {
        return isApiVersion(manifest.apiVersion());
    }

    /** The reference by which a Capsule Tenant owns it. */
    static Optional<Value> ownerOf(Manifest manifest) {
        return manifest.metadata("ownerReferences").children().stream()
                .filter(owner -> isApiVersion(owner.get("apiVersion").asText())
                        && owner.get("kind").asText().equals(TENANT))
                .findFirst();
    }

    /** People leave a namespace on cluster-scoped objects, where it means nothing. */
    static String describe(Manifest manifest) {
        boolean clusterScoped = !manifest.kind().equals(RESOURCE) && CONVERTED.contains(manifest.kind());
        return manifest.kind() + " "
                + (clusterScoped || manifest.namespace().isEmpty() ? "" : manifest.namespace() + "/") + manifest.name();
    }

    static boolean isApiVersion(String apiVersion) {
        return apiVersion.startsWith(GROUP + "/");
    }

    /** Whether the name of a finalizer or webhook is under one of its two domains. */
    static boolean names(String name) {
        return name.matches("([^/]*[.])?(capsule[.]clastix[.]io|projectcapsule[.]dev)(/.*)?");
    }
}
