package dev.tenantry.operator.audit;

import static java.util.stream.Collectors.groupingBy;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.tenantry.api.Keys;
import dev.tenantry.common.ClusterReader;
import dev.tenantry.common.Failures;
import dev.tenantry.common.ObjectKey;
import dev.tenantry.common.Owned;
import dev.tenantry.common.ResourceType;
import dev.tenantry.model.audit.Audit;
import dev.tenantry.model.audit.ReportPlanner;
import dev.tenantry.runtime.Platform;
import dev.tenantry.runtime.client.Query;
import dev.tenantry.runtime.client.RawClient;
import io.fabric8.kubernetes.api.model.ObjectMeta;
import io.fabric8.kubernetes.client.KubernetesClientException;
import java.util.HashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Keeps a report in each namespace that has something to report, of whichever kind the cluster serves. */
record Reports(Platform platform, ClusterReader cluster) {
    private static final Logger LOG = LoggerFactory.getLogger(Reports.class);

    void write(List<Audit.Offender> offenders) {
        List<ResourceType> served = ReportPlanner.servedBy(cluster);
        served.forEach(type -> write(type, type.equals(served.get(0)) ? offenders : List.of()));
    }

    private void write(ResourceType type, List<Audit.Offender> offenders) {
        var written = new HashMap<String, String>();
        platform.raw()
                .list(
                        Query.all(type)
                                .labelled(Keys.MANAGED_BY + "=" + Owned.BY_OPERATOR)
                                .metadata(),
                        object -> {
                            ObjectMeta metadata = RawClient.metadataOf(object);
                            written.put(
                                    metadata.getNamespace(),
                                    metadata.getAnnotations().get(ReportPlanner.DIGEST));
                        });
        offenders.stream()
                .collect(groupingBy(offender -> offender.object().namespace()))
                .forEach((namespace, found) -> {
                    ObjectNode report = ReportPlanner.plan(type, found);
                    if (!report.at("/metadata/annotations")
                            .path(ReportPlanner.DIGEST)
                            .asText()
                            .equals(written.remove(namespace))) {
                        send(
                                "PATCH",
                                new ObjectKey(type, namespace, ReportPlanner.NAME).path() + "?force=true&fieldManager="
                                        + Owned.MANAGER,
                                new RawClient.Body(RawClient.APPLY_PATCH, report));
                    }
                });
        written.keySet()
                .forEach(namespace -> send("DELETE", new ObjectKey(type, namespace, ReportPlanner.NAME).path(), null));
    }

    /** One namespace's trouble, such as a full quota, holds up no other. The next audit tries again. */
    private void send(String method, String path, RawClient.@Nullable Body body) {
        try {
            platform.raw().send(method, path, RawClient.JSON, body, JsonParser::skipChildren);
        } catch (KubernetesClientException e) {
            LOG.warn("Could not write a report: {}", Failures.describe(e));
        }
    }
}
