package dev.tenantry.operator.expiry;

import dev.tenantry.api.Keys;
import dev.tenantry.common.Review;
import dev.tenantry.common.Verdict;
import dev.tenantry.common.Webhook;
import dev.tenantry.model.tenant.BirthMarks;
import dev.tenantry.operator.wiring.Wiring;
import io.fabric8.kubernetes.api.model.Namespace;
import java.util.List;

/** Wires the two kinds of end together, and judges a moved one, which takes a clock. */
public final class ExpiryFeature {
    private ExpiryFeature() {}

    public static void declare(Wiring wiring) {
        NamespaceEnds.declare(wiring);
        MemberEnds.declare(wiring);
        wiring.admit(
                List.of(),
                wiring.cel()
                        .webhook(
                                Webhook.Phase.VALIDATING,
                                ExpiryFeature.class,
                                "expiry-webhook.yaml",
                                review -> checkMove(review, wiring)));
    }

    private static Verdict checkMove(Review review, Wiring wiring) {
        Namespace namespace = review.objectAs(Namespace.class);
        String asked = namespace.getMetadata().getAnnotations().getOrDefault(Keys.EXPIRES_AT, "");
        return wiring.tenants()
                .of(namespace)
                .filter(tenant -> tenant.specProblem().isEmpty())
                .map(tenant -> BirthMarks.refusalOf(
                                asked,
                                tenant.place(namespace),
                                wiring.platform().clock().instant())
                        .map(Verdict::refuse)
                        .orElse(Verdict.ALLOWED))
                .orElseGet(
                        () -> Verdict.refuse(
                                "its Tenant is missing or cannot be read; until that is mended, the namespace does not expire"));
    }
}
