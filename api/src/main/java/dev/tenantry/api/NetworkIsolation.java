package dev.tenantry.api;

import com.fasterxml.jackson.annotation.JsonInclude;
import io.fabric8.generator.annotation.ValidationRule;
import io.fabric8.kubernetes.api.model.IntOrString;
import java.util.List;
import org.jspecify.annotations.Nullable;

@ValidationRule(
        value = "!has(self.required) || !self.required || self.mode != 'None'",
        fieldPath = ".required",
        message = "needs a mode other than None")
public record NetworkIsolation(
        @Field(
                value = "Who may connect: the same Tenant, the same Environment of it, the same Namespace,"
                        + " or anyone (None). ",
                byDefault = "Tenant",
                required = true)
        Mode mode,

        @Field(value = "Further ways in, as NetworkPolicy ingress rules.", max = 32)
        List<Rule> allow,

        @Field(
                value = "Keeps the Tenant from being Ready without evidence that NetworkPolicy is enforced.",
                byDefault = "false")
        boolean required,

        @Field("Where the tenant's Pods may connect to. Unset, that is anywhere.") @Nullable
        Egress egress,

        @Field(
                value = "Tenants that restricted egress reaches, and that a sealed tenant may link with.",
                max = 64,
                form = Form.DNS_LABEL)
        @JsonInclude(JsonInclude.Include.NON_EMPTY)
        List<String> peers,

        @Field("Keeps the tenant's own NetworkPolicies from widening any of this.")
        @JsonInclude(JsonInclude.Include.NON_DEFAULT)
        boolean sealed) {

    /** Without the fields from egress on. */
    public NetworkIsolation(Mode mode, List<Rule> allow, boolean required) {
        this(mode, allow, required, null, List.of(), false);
    }

    public enum Mode {
        Tenant,
        Environment,
        Namespace,
        None
    }

    public record Rule(
            @Field(value = "Who may connect. Empty means anyone.", max = 32)
            List<Peer> from,

            @Field(value = "The ports that they may reach. Empty means all.", max = 32)
            List<Port> ports) {}

    @ValidationRule(
            value = "has(self.ipBlock) != (has(self.namespaceSelector) || has(self.podSelector))",
            message = "needs either an ipBlock or selectors")
    public record Peer(
            @Field("The namespaces of the peer Pods; the same namespace if unset.") @Nullable
            Selector namespaceSelector,

            @Field("The peer Pods; all of them if unset.") @Nullable
            Selector podSelector,

            @Field("A range of addresses.") @Nullable IpBlock ipBlock) {}

    public record IpBlock(
            @Field(value = "The range, such as 192.0.2.0/24.", required = true, form = Form.CIDR)
            String cidr,

            @Field(value = "Ranges within it to leave out.", max = 32, form = Form.CIDR)
            List<String> except) {}

    @ValidationRule(
            value = "!has(self.endPort) || has(self.port) && type(self.port) == int && self.port <= self.endPort",
            fieldPath = ".endPort",
            message = "needs a numeric port that is not greater")
    public record Port(
            @Field(value = "TCP, UDP or SCTP.", byDefault = "TCP", required = true)
            Protocol protocol,

            @Field(value = "A port's number or name; all if unset.", min = 1, max = 65_535, form = Form.PORT_NAME)
            @Nullable
            IntOrString port,

            @Field(value = "The last port of a range.", min = 1, max = 65_535) @Nullable
            Integer endPort) {

        public String inWords() {
            return protocol + (port == null ? "" : " " + port.getValue()) + (endPort == null ? "" : "-" + endPort);
        }
    }

    public enum Protocol {
        TCP,
        UDP,
        SCTP
    }
}
