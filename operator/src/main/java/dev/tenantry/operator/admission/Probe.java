package dev.tenantry.operator.admission;

import static java.util.stream.Collectors.joining;

import dev.tenantry.api.Keys;
import dev.tenantry.common.Failures;
import dev.tenantry.common.Hashes;
import dev.tenantry.model.admission.AdmissionPlanner;
import dev.tenantry.model.admission.Cel;
import dev.tenantry.model.admission.Fill;
import dev.tenantry.model.admission.Guard;
import dev.tenantry.runtime.Platform;
import io.fabric8.kubernetes.api.model.ConfigMap;
import io.fabric8.kubernetes.api.model.ConfigMapBuilder;
import io.fabric8.kubernetes.api.model.HasMetadata;
import io.fabric8.kubernetes.api.model.LabelSelector;
import io.fabric8.kubernetes.api.model.ObjectMeta;
import io.fabric8.kubernetes.api.model.OwnerReference;
import io.fabric8.kubernetes.api.model.admissionregistration.v1.MatchResources;
import io.fabric8.kubernetes.api.model.admissionregistration.v1.ValidatingAdmissionPolicy;
import io.fabric8.kubernetes.client.KubernetesClientException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Shows that the API server has loaded the guards. It reads policies and bindings in the order they were written, so
 * a pair that is written last and refuses a dry run vouches for all before it.
 */
record Probe(String revision) {
    private static final String LABEL = Keys.GROUP + "/probe";

    /** The revision changes whenever any of the objects is rewritten or made again. */
    static Probe after(List<? extends HasMetadata> guards) {
        String written = guards.stream()
                .map(guard -> guard.getMetadata().getUid() + guard.getMetadata().getGeneration())
                .collect(joining());
        return new Probe(Hashes.uuidOf(written));
    }

    /** The one that is stored, unless it is left from an install that is gone. */
    static Optional<Probe> installed(Platform platform) {
        List<OwnerReference> anchor = platform.anchored(new ObjectMeta()).getOwnerReferences();
        return platform
                .client()
                .resources(ValidatingAdmissionPolicy.class)
                .withField("metadata.name", "tenantry-probe")
                .list()
                .getItems()
                .stream()
                .filter(policy -> policy.getMetadata().getOwnerReferences().containsAll(anchor))
                .flatMap(policy -> Stream.ofNullable(policy.getSpec()
                        .getMatchConstraints()
                        .getObjectSelector()
                        .getMatchLabels()
                        .get(LABEL)))
                .map(Probe::new)
                .findFirst();
    }

    AdmissionPlanner.Policy policy(AdmissionPlanner planner, Cel cel) {
        var pair =
                planner.policy(List.of(Guard.load("probe", cel.with("revision", revision), Probe.class, "probe.yaml")));
        var selected = new LabelSelector(List.of(), Map.of(LABEL, revision));
        pair.binding()
                .getSpec()
                .setMatchResources(
                        new MatchResources(List.of(), "Equivalent", new LabelSelector(), selected, List.of()));
        return pair;
    }

    /** The same for mutating policies, which are loaded apart. With a dot, its name is no option's. */
    Fill fill(Cel cel) {
        return Fill.load("fills.probe", cel.with("revision", revision), Probe.class, "fill-probe.yaml");
    }

    boolean isFilled(Platform platform) {
        return Boolean.TRUE.equals(dryRun(platform).getImmutable());
    }

    boolean isRefused(Platform platform) {
        try {
            dryRun(platform);
            return false;
        } catch (KubernetesClientException e) {
            if (Failures.describe(e).contains("guards " + revision + " are in force")) {
                return true;
            }
            throw e;
        }
    }

    private ConfigMap dryRun(Platform platform) {
        ConfigMap canary = new ConfigMapBuilder()
                .withNewMetadata()
                .withNamespace(platform.installation().namespace())
                .withGenerateName("probe-")
                .addToLabels(LABEL, revision)
                .endMetadata()
                .build();
        return platform.client().resource(canary).dryRun().create();
    }
}
