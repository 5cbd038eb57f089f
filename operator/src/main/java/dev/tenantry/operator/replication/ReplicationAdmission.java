package dev.tenantry.operator.replication;

import static java.util.Objects.requireNonNullElse;

import dev.tenantry.api.GlobalTenantResource;
import dev.tenantry.api.Json;
import dev.tenantry.api.ReferenceGrantSpec;
import dev.tenantry.api.ResourceBlock;
import dev.tenantry.api.Selector;
import dev.tenantry.common.Review;
import dev.tenantry.common.Verdict;
import dev.tenantry.common.Webhook;
import dev.tenantry.model.admission.Cel;
import dev.tenantry.model.admission.Guard;
import dev.tenantry.model.replication.BlockChecks;
import dev.tenantry.model.tenant.ResolvedTenant;
import dev.tenantry.operator.admission.AdmissionSource;
import dev.tenantry.runtime.cache.Store;
import io.fabric8.kubernetes.api.model.HasMetadata;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Who may write a replication or a grant, and the check of templates as they are applied. */
final class ReplicationAdmission {
    private ReplicationAdmission() {}

    static AdmissionSource of(Cel cel, @Nullable String defaultAccount, Store<ResolvedTenant> tenants) {
        Class<?> here = ReplicationAdmission.class;
        var guards = new ArrayList<Guard>();
        guards.add(Guard.load(
                "replications",
                cel.with("defaultAccount", Cel.literal(requireNonNullElse(defaultAccount, ""))),
                here,
                "replications.yaml"));
        // One expression can afford only two authorizer checks, so each entry of a grant gets its own.
        IntStream.range(0, ReferenceGrantSpec.MAX_ENTRIES)
                .forEach(entry -> guards.add(
                        Guard.load("grants", cel.with("entry", Integer.toString(entry)), here, "grants.yaml")));
        return AdmissionSource.of(
                guards,
                List.of(cel.webhook(
                        Webhook.Phase.VALIDATING, here, "replication-webhook.yaml", review -> check(review, tenants))));
    }

    private static Verdict check(Review review, Store<ResolvedTenant> tenants) {
        var checks = new BlockChecks(review.object()
                .at("/spec/resources")
                .valueStream()
                .map(block -> Json.MAPPER.convertValue(block, ResourceBlock.class))
                .toList());
        boolean global = review.resource().resource().equals(HasMetadata.getPlural(GlobalTenantResource.class));
        Optional<String> nobody = review.object()
                .at("/spec/tenantSelector")
                .asOptional()
                .flatMap(selector ->
                        BlockChecks.selectsNobody(Json.MAPPER.convertValue(selector, Selector.class), tenants.list()));
        return checks.unparsableTemplates()
                .findFirst()
                .map(Verdict::refuse)
                .orElseGet(() -> Verdict.warn(Stream.concat(checks.openSources().filter(any -> global), nobody.stream())
                        .toList()));
    }
}
