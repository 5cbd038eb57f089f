package dev.tenantry.model.audit;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.tenantry.api.Json;
import dev.tenantry.api.Keys;
import dev.tenantry.common.ClusterReader;
import dev.tenantry.common.Hashes;
import dev.tenantry.common.Owned;
import dev.tenantry.common.ResourceType;
import io.fabric8.kubernetes.api.model.ObjectMeta;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Plans a namespace's report. The two projects' kinds have the same fields. */
public final class ReportPlanner {
    public static final String NAME = "tenantry";

    /** A digest of the content, so that nothing needs to be read to tell that it is current. */
    public static final String DIGEST = Keys.GROUP + "/revision";

    /** With messages of 1,000 characters, a report then stays far below what etcd takes. */
    static final int MOST_RESULTS = 100;

    private ReportPlanner() {}

    /** The kinds of report that the cluster has. The first is the one to use. */
    public static List<ResourceType> servedBy(ClusterReader cluster) {
        return Stream.of(
                        cluster.byKind("openreports.io/v1alpha1", "Report"),
                        cluster.byKind("wgpolicyk8s.io/v1alpha2", "PolicyReport"))
                .flatMap(Optional::stream)
                .toList();
    }

    /** {@code offenders} are all in one namespace, the refused ones first. The summary counts them all. */
    public static ObjectNode plan(ResourceType type, List<Audit.Offender> offenders) {
        ObjectNode report = Json.MAPPER
                .createObjectNode()
                .put("apiVersion", type.apiVersion())
                .put("kind", type.kind());
        long refused = offenders.stream().filter(Audit.Offender::refused).count();
        report.putObject("summary").put("fail", refused).put("warn", offenders.size() - refused);
        report.putArray("results")
                .addAll(offenders.stream()
                        .flatMap(offender -> offender.breaches().stream().map(breach -> result(offender, breach)))
                        .limit(MOST_RESULTS)
                        .toList());
        ObjectMeta metadata = Owned.by(offenders.get(0).tenant(), NAME);
        metadata.setNamespace(offenders.get(0).object().namespace());
        metadata.getAnnotations().put(DIGEST, Hashes.of(metadata.getLabels() + report.toString()));
        return report.set("metadata", Json.MAPPER.valueToTree(metadata));
    }

    /** Reads back what {@link #plan} wrote of guardrails. */
    public static List<Audit.Offender> guardrailsIn(JsonNode report, String tenant) {
        return report.path("results")
                .valueStream()
                .filter(result -> result.path("category").asText().equals(Breach.Source.guardrail.name()))
                .map(result -> {
                    boolean refused = result.path("result").asText().equals("fail");
                    JsonNode object = result.at("/resources/0");
                    var breach = new Breach(
                            Breach.Source.guardrail,
                            result.path("policy").asText(),
                            result.path("rule").asText(),
                            "",
                            refused,
                            result.path("message").asText());
                    return new Audit.Offender(
                            tenant,
                            TopOwner.of(report.at("/metadata/namespace").asText(), object, object),
                            refused,
                            0,
                            List.of(breach));
                })
                .toList();
    }

    private static ObjectNode result(Audit.Offender offender, Breach breach) {
        ObjectNode result = Json.MAPPER
                .createObjectNode()
                .put("source", Owned.MANAGER)
                .put("category", breach.source().name())
                .put("policy", breach.name().isEmpty() ? breach.rule() : breach.name())
                .put("rule", breach.rule())
                .put("result", breach.refused() ? "fail" : "warn")
                .put("message", breach.message());
        result.putArray("resources").add(Json.MAPPER.<JsonNode>valueToTree(offender.object()));
        return result;
    }
}
