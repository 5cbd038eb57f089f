package dev.tenantry.inspect.verify;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The result of one check.
 *
 * @param intended it passed only because a Tenant or a platform admin asks for this opening
 * @param from the tenants whose people or Pods act
 * @param to the tenants that they would reach
 * @param objects what opens the way, each as {@code Kind name} or {@code Kind namespace/name}
 */
public record Finding(
        Area area,
        String check,
        Judgement verdict,
        boolean intended,
        List<String> from,
        List<String> to,
        String message,
        @Nullable String remedy,
        List<String> objects) {
    /** Stands for every tenant, those to come too. */
    public static final String ALL = "*";

    /** Stands for the system's namespaces and cluster-scoped objects. No tenant can have this name. */
    public static final String SYSTEM = "(system)";

    /** Stands for a tenant that is yet to come. */
    public static final String NEWCOMER = "(new)";

    /** A check and the tenants that it is about, before its result is known. */
    record About(Area area, String check, List<String> from, List<String> to) {
        /** What the tenant may do. */
        static About by(String tenant, Area area, String check) {
            return new About(area, check, List.of(tenant), List.of());
        }

        Finding passed(String message) {
            return new Finding(area, check, Judgement.PASSED, false, from, to, message, null, List.of());
        }

        Finding intended(String message) {
            return new Finding(area, check, Judgement.PASSED, true, from, to, message, null, List.of());
        }

        Finding notProven(String message, String remedy, String... objects) {
            return new Finding(area, check, Judgement.NOT_PROVEN, false, from, to, message, remedy, List.of(objects));
        }

        Finding failed(String message, String remedy, String... objects) {
            return new Finding(area, check, Judgement.FAILED, false, from, to, message, remedy, List.of(objects));
        }

        boolean concerns(String tenant) {
            return covers(from, tenant) || covers(to, tenant);
        }
    }

    static boolean covers(List<String> tenants, String tenant) {
        return tenants.contains(tenant) || (tenants.contains(ALL) && !tenant.equals(SYSTEM));
    }

    public boolean concerns(String tenant) {
        return new About(area, check, from, to).concerns(tenant);
    }

    /** Whether it follows from objects alone. The others rest on what the API server answered or holds. */
    @JsonProperty(access = JsonProperty.Access.READ_ONLY)
    public boolean inferred() {
        return area == Area.network && !check.startsWith(Shot.Purpose.CONTROL.check);
    }

    /** Whether it rests on a packet that was sent. */
    @JsonProperty(access = JsonProperty.Access.READ_ONLY)
    public boolean sent() {
        return area == Area.network && check.startsWith(Shot.Purpose.CONTROL.check + "-");
    }

    /** Whether it tells of a way from some tenants to others. */
    public boolean crosses() {
        return !from.isEmpty() && !to.isEmpty();
    }

    public Standing standing() {
        return intended ? Standing.INTENDED : Standing.of(verdict);
    }

    /** The tenants, for people to read. */
    public String parties() {
        return Stream.of(from, to)
                .filter(side -> !side.isEmpty())
                .map(side -> Words.some(side, 2))
                .collect(joining(" -> "));
    }
}
