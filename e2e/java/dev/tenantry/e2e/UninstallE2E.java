package dev.tenantry.e2e;

import static dev.tenantry.e2e.RealCluster.ROOT;
import static dev.tenantry.e2e.RealCluster.kubectl;
import static dev.tenantry.testing.Eventually.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.tenantry.testing.Answer;
import dev.tenantry.testing.Ref;
import dev.tenantry.testing.Status;
import java.util.function.Supplier;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

@ExtendWith(Release.class)
@Order(8)
class UninstallE2E {
    @Test
    void anUninstallLeavesWorkloadsAloneAndAReinstallIsGuardedWhenHelmReturns() {
        Release.ensureCurrent();
        var crew = Crew.ready("kept", "");
        Ref pod = crew.in("a", "Pod", "app");
        crew.owner().create(pod, Crew.server(Crew.TOOLS, "")).allowed();
        Crew.awaitRunning(pod);
        Supplier<Answer> forbidden =
                () -> crew.owner().dry().delete(crew.in("a", "NetworkPolicy", "tenantry-isolation"));
        JsonNode readySince =
                Status.condition(ROOT.read(crew.ref()).path("status"), "Ready").path("lastTransitionTime");

        Release.uninstall();

        eventually(() -> assertThat(kubectl(
                                "get validatingadmissionpolicies,mutatingwebhookconfigurations,validatingwebhookconfigurations --output=name --selector=tenantry.dev/managed-by")
                        .outOrThrow("list"))
                .isEmpty());
        eventually(() -> forbidden.get().allowed());
        assertThat(RealCluster.isReady(ROOT.read(pod))).as("%s is ready", pod).isTrue();

        Release.ensureCurrent();

        forbidden.get().refused("marks what Tenantry manages");
        JsonNode status = Status.awaitReason(ROOT, crew.ref(), "Provisioned");
        assertThat(Status.condition(status, "Ready").path("lastTransitionTime"))
                .as("the Tenant was not Ready while the guards were missing")
                .isNotEqualTo(readySince);
    }
}
