package dev.tenantry.api;

import static java.util.stream.Collectors.joining;

import io.fabric8.generator.annotation.ValidationRule;
import java.util.List;
import org.jspecify.annotations.Nullable;

public record NetworkLinkSpec(
        @Field(value = "Who may connect.", required = true, min = 1, max = 16)
        List<From> from,

        @Field("The Pods that they may reach; all in the namespace if unset.")
        @ValidationRule(
                value =
                        "(!has(self.matchLabels) || self.matchLabels.all(k, size(self.matchLabels[k]) <= 63)) && (!has(self.matchExpressions) || self.matchExpressions.all(e, !has(e.values) || e.values.all(v, size(v) <= 63)))",
                message = "a label's value has at most 63 characters")
        @Nullable
        Selector podSelector,

        @Field(value = "The ports that they may reach. Empty means all.", max = 32)
        List<NetworkIsolation.Port> ports) {

    public record From(
            @Field(value = "The tenant's name.", required = true, form = Form.DNS_LABEL)
            String tenant,

            @Field(
                    value = "Only its namespaces in these environments. Empty means all.",
                    max = 16,
                    form = Form.DNS_LABEL)
            List<String> environments) {

        /** As people read it, such as {@code wind (prod)}. */
        public String inWords() {
            return tenant + (environments.isEmpty() ? "" : " (" + String.join(", ", environments) + ")");
        }
    }

    /** What it opens, as people read it. */
    public String targetInWords() {
        String pods = podSelector == null ? "" : podSelector.toQuery();
        return (pods.isEmpty() ? "all Pods" : "Pods with " + pods) + " on "
                + (ports.isEmpty()
                        ? "all ports"
                        : ports.stream().map(NetworkIsolation.Port::inWords).collect(joining(", ")));
    }
}
