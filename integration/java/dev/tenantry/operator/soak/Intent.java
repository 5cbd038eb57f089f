package dev.tenantry.operator.soak;

import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;

import dev.tenantry.api.Json;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Stream;

/** What admins and tenants have asked for. The checks go by this alone, and use none of the operator's code. */
final class Intent {
    static final List<String> TENANTS = List.of("soak0", "soak1", "soak2");
    static final List<String> CLASSES = List.of("soak-a", "soak-b");
    static final List<String> USERS = List.of("ann", "ben", "cy", "dee");
    static final List<String> REGISTRIES = List.of("one.example", "two.example", "three.example");

    /** Every policy allows it. */
    static final String BASE = "base.example";

    static final String WAIVED = "waived.example";

    static final class Plan {
        public String className = CLASSES.get(0);
        public Set<String> editors = new TreeSet<>();
        public Set<String> registries = new TreeSet<>();
        public boolean waived;
        public boolean cordoned;
        public int pods = 6;
    }

    public Map<String, Plan> tenants = TENANTS.stream().collect(toMap(name -> name, name -> new Plan()));
    public Map<String, Set<String>> viewers = CLASSES.stream().collect(toMap(name -> name, name -> new TreeSet<>()));

    /** The tenant of each namespace that must exist. */
    public SortedMap<String, String> holders = new TreeMap<>();

    /** The UID of each object that must exist, by kind, namespace and name. */
    public SortedMap<String, String> kept = new TreeMap<>();

    /** What the sources of the copies hold. */
    public int edition;

    /** All that has held at any time since the cluster last had caught up. Until it has again, any of it may. */
    public Set<String> possible = new TreeSet<>();

    /** The same for budgets: each tenant's largest. */
    public Map<String, Integer> mostPods = new HashMap<>();

    static String ownerOf(String tenant) {
        return tenant + "-owner";
    }

    /** What should hold now in a namespace of this tenant, such as {@code ann edit} or {@code image one.example}. */
    Set<String> facts(String tenant) {
        Plan plan = tenants.get(tenant);
        return Stream.of(
                        Stream.of(
                                ownerOf(tenant) + " admin",
                                ownerOf(tenant) + " tenantry:namespace-owner",
                                "image " + BASE),
                        plan.editors.stream().map(user -> user + " edit"),
                        // A Tenant's entry for someone takes the place of its class's.
                        viewers.get(plan.className).stream()
                                .filter(user -> !plan.editors.contains(user))
                                .map(user -> user + " view"),
                        plan.registries.stream().map(registry -> "image " + registry),
                        Stream.of("image " + WAIVED).filter(any -> plan.waived))
                .flatMap(Function.identity())
                .collect(toSet());
    }

    /** To be called after each change here, and before that is sent. */
    void widen() {
        holders.forEach((namespace, tenant) -> possible.add(namespace + " of " + tenant));
        tenants.forEach((tenant, plan) -> {
            facts(tenant).forEach(fact -> possible.add(tenant + ": " + fact));
            mostPods.merge(tenant, plan.pods, Math::max);
        });
    }

    /** For when the cluster has caught up. */
    void narrow() {
        possible.clear();
        mostPods.clear();
        widen();
    }

    /** A namespace is named for the tenant that made it, and may have moved since. */
    boolean isPossible(String namespace, String fact) {
        return TENANTS.stream()
                .filter(tenant -> possible.contains(namespace + " of " + tenant)
                        || (namespace.startsWith(tenant + "-") && !holders.containsKey(namespace)))
                .anyMatch(tenant -> possible.contains(tenant + ": " + fact));
    }

    Intent copy() {
        return Json.read(Json.write(this), Intent.class);
    }
}
