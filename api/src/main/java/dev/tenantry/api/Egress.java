package dev.tenantry.api;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Each field that is unset is left to the layer beneath: the tenant under an environment, the class under a tenant. */
public record Egress(
        @Field(
                "Open allows all. Tenant allows DNS, the API server, the tenant itself, shared services and peers. Cluster adds every Pod. Default: Open.")
        @Nullable
        Mode mode,

        @Field(value = "Further ways out, as NetworkPolicy egress rules.", max = 16)
        @JsonSetter(nulls = Nulls.SET)
        @Nullable
        List<Rule> allow) {

    public static final Egress OPEN = new Egress(Mode.Open, List.of());

    public enum Mode {
        Open,
        Cluster,
        Tenant
    }

    public record Rule(
            @Field(value = "Where they may connect to. Empty means anywhere.", max = 16)
            List<NetworkIsolation.Peer> to,

            @Field(value = "The ports that they may reach. Empty means all.", max = 32)
            List<NetworkIsolation.Port> ports) {}

    public List<Rule> rules() {
        return requireNonNullElse(allow, List.of());
    }

    public boolean restricts() {
        return mode != null && mode != Mode.Open;
    }

    Egress overriddenBy(Egress other) {
        return new Egress(other.mode == null ? mode : other.mode, other.allow == null ? allow : other.allow);
    }
}
