package dev.tenantry.e2e;

import static dev.tenantry.e2e.RealCluster.ROOT;
import static dev.tenantry.e2e.RealCluster.setting;
import static dev.tenantry.e2e.RealCluster.verify;
import static dev.tenantry.testing.Eventually.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.tenantry.api.Json;
import dev.tenantry.inspect.verify.Finding;
import dev.tenantry.inspect.verify.Judgement;
import dev.tenantry.testing.Ref;
import dev.tenantry.testing.Status;
import dev.tenantry.testing.User;
import dev.tenantry.testing.Yaml;
import java.util.function.Supplier;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

@ExtendWith(Release.class)
@Order(4)
class PrivateImageE2E {
    private static final String HOST = setting("E2E_PRIVATE_REGISTRY");
    private static final String IMAGE = HOST + "/private:1";

    @Test
    void aCredentialIsDeliveredRotatedAndRevokedAndTheNodesCacheCanBeClosed() {
        Release.ensureCurrent();
        var crew = Crew.ready("private", "");
        var stranger = Crew.ready("stranger", "");
        String[] login = setting("E2E_LOGIN").split(":", 2);
        Ref source = crew.in("a", "Secret", "login");
        Ref grant = crew.in("b", "ReferenceGrant", "accept");
        User owner = crew.owner();
        owner.create(source, "stringData: {username: %s, password: expired}".formatted(login[0]))
                .allowed();
        owner.create(
                        crew.in("a", "Registry", "own"),
                        "spec: {hostname: '%s', secretRef: {name: login}}".formatted(HOST))
                .allowed();
        owner.create(crew.in("b", "RegistryTarget", "pull")).allowed();
        owner.create(
                        grant,
                        "spec: {from: [{group: tenantry.dev, kind: RegistryBinding, namespace: %s}], to: [{group: tenantry.dev, kind: RegistryTarget}]}"
                                .formatted(source.namespace()))
                .allowed();
        owner.create(
                        crew.in("a", "RegistryBinding", "offer"),
                        "spec: {registryRef: {name: own}, targetRef: {name: pull, namespace: %s}}"
                                .formatted(grant.namespace()))
                .allowed();
        Status.awaitReason(ROOT, crew.in("b", "RegistryTarget", "pull"), "Delivered");
        assertPullIsRefused(start(crew, "expired", "Always"));

        changing(
                crew,
                () -> owner.patch(source, "stringData: {password: %s}".formatted(Json.write(login[1])))
                        .allowed());
        Crew.awaitRunning(start(crew, "rotated", "Always"));

        assertThat(imageCache(stranger).verdict()).isEqualTo(Judgement.NOT_PROVEN);
        if (Yaml.parse(ROOT.raw("/version")).path("minor").asInt() < 35) {
            Crew.awaitRunning(start(stranger, "from-the-cache", "IfNotPresent"));
        }
        stranger.update(" limitRange: {limits: [{type: Pod, min: {memory: 1Ti}}]}");
        assertThat(imageCache(stranger).message()).contains("for another reason than a guard");
        stranger.update("");
        Ref pin = Ref.cluster("TenantPolicy", stranger.name());
        ROOT.create(
                        pin,
                        "spec: {scope: {tenant: {tenantRef: {name: %s}}}, options: {image-pull-policy: {mode: pin, values: [Always]}}}"
                                .formatted(stranger.name()))
                .allowed();
        Status.awaitReason(ROOT, pin, "InForce");
        assertPullIsRefused(start(stranger, "pinned", "IfNotPresent"));
        assertThat(imageCache(stranger).verdict()).isEqualTo(Judgement.PASSED);

        changing(crew, () -> owner.delete(grant).allowed());
        assertPullIsRefused(start(crew, "revoked", "Always"));
    }

    private static Ref start(Crew crew, String name, String pullPolicy) {
        Ref pod = crew.in("b", "Pod", name);
        crew.owner()
                .create(pod, Crew.server(IMAGE, "imagePullPolicy: " + pullPolicy))
                .allowed();
        return pod;
    }

    /** Waits until the change has reached the pull Secret, with no Pod left for which the kubelet holds the old one. */
    private static void changing(Crew crew, Runnable change) {
        ROOT.delete(Ref.all(crew.name() + "-b", "Pod")).allowed();
        Supplier<JsonNode> delivered =
                () -> ROOT.read(crew.in("b", "Secret", "pull")).path("data");
        JsonNode before = delivered.get();
        change.run();
        eventually(() -> assertThat(delivered.get()).isNotEqualTo(before));
    }

    private static void assertPullIsRefused(Ref pod) {
        eventually(() -> assertThat(ROOT.read(pod)
                        .at("/status/containerStatuses/0/state/waiting/message")
                        .asText())
                .containsAnyOf("401 Unauthorized", "no basic auth credentials"));
    }

    private static Finding imageCache(Crew crew) {
        return verify().findings().stream()
                .filter(finding ->
                        finding.check().equals("image-cache") && finding.from().contains(crew.name()))
                .findFirst()
                .orElseThrow();
    }
}
