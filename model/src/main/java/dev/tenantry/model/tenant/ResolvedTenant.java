package dev.tenantry.model.tenant;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.tenantry.api.Json;
import dev.tenantry.api.Member;
import dev.tenantry.api.Placeholders;
import dev.tenantry.api.Principal;
import dev.tenantry.api.Tenant;
import dev.tenantry.api.TenantClass;
import dev.tenantry.api.TenantNamespace;
import dev.tenantry.api.TenantSpec;
import dev.tenantry.api.TenantStatus;
import dev.tenantry.api.TenantryResource;
import dev.tenantry.common.Outcome;
import io.fabric8.kubernetes.api.model.Namespace;
import io.fabric8.kubernetes.api.model.ObjectMeta;
import java.nio.charset.StandardCharsets;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A Tenant as it takes effect: laid over its class, and within what its department grants. Everything goes by this, and
 * only this reads the spec as it is stored.
 */
public final class ResolvedTenant {
    public static final Comparator<ResolvedTenant> OLDEST_FIRST =
            Comparator.comparing(ResolvedTenant::stored, TenantryResource.OLDEST_FIRST);

    public static final String INVALID = "InvalidSpec";
    public static final String CLASS_NOT_FOUND = "ClassNotFound";

    private final Tenant stored;
    private final Tenant effective;
    private final Outcome state;
    private final List<String> overrides;
    private final boolean cordoned;

    private final String revision;
    private final Standing standing;

    /** What only a department or the clock can say of it. {@code ofClass} are its class's members, if it has no spec. */
    private record Standing(boolean admitted, List<Member> inherited, List<Member> ended, List<Member> ofClass) {

        Standing(boolean admitted, List<Member> inherited) {
            this(admitted, inherited, List.of(), List.of());
        }
    }

    /** Without a {@code spec}, the {@code state} says why. */
    private ResolvedTenant(
            Tenant stored, @Nullable TenantSpec spec, Outcome state, List<String> overrides, boolean cordoned) {
        this(
                stored,
                spec,
                state,
                overrides,
                cordoned,
                new Standing(spec != null || parentOf(stored).isEmpty(), List.of()));
    }

    private ResolvedTenant(
            Tenant stored,
            @Nullable TenantSpec spec,
            Outcome state,
            List<String> overrides,
            boolean cordoned,
            Standing standing) {
        this.stored = stored;
        this.standing = standing;
        this.state = state;
        this.overrides = overrides;
        this.cordoned = cordoned;
        boolean plain =
                className().isEmpty() && parent().isEmpty() && standing.ended().isEmpty();
        effective = plain ? stored : new Tenant();
        if (!plain) {
            effective.setMetadata(stored.getMetadata());
            effective.setSpec(spec);
        }
        revision = stored.getMetadata().getUid() + " " + stored.generation()
                + (plain
                        ? ""
                        : " "
                                + UUID.nameUUIDFromBytes(
                                        Json.write(spec == null ? List.of(cordoned, standing.ended()) : spec)
                                                .getBytes(StandardCharsets.UTF_8)));
    }

    /** For a Tenant that needs no other object. */
    public static ResolvedTenant of(Tenant stored) {
        return of(stored, Fleet.EMPTY);
    }

    /** One that is being deleted is wound up by its own spec if need be, or it could never go. */
    public static ResolvedTenant of(Tenant stored, Fleet fleet) {
        ResolvedTenant asked = withClass(stored, fleet);
        ResolvedTenant granted = asked.parent()
                .map(name -> asked.within(name, fleet.tenants().apply(name).map(parent -> withClass(parent, fleet))))
                .orElse(asked);
        return granted.readableSpec().isEmpty()
                        && stored.isMarkedForDeletion()
                        && stored.readableSpec().isPresent()
                ? new ResolvedTenant(
                        stored,
                        asked.readableSpec().orElse(stored.getSpec()),
                        Outcome.DONE,
                        asked.overrides,
                        granted.cordoned,
                        granted.standing)
                : granted.className()
                        .flatMap(fleet.classes())
                        .flatMap(TenantClass::readableSpec)
                        .filter(any -> granted.specProblem().isPresent())
                        .map(granted::knowing)
                        .orElse(granted);
    }

    private ResolvedTenant knowing(TenantSpec ofClass) {
        List<Member> members = ofClass.members().stream()
                .map(member -> Json.read(new Placeholders(name(), "").fill(Json.write(member)), Member.class))
                .toList();
        return new ResolvedTenant(
                stored,
                null,
                state,
                overrides,
                cordoned,
                new Standing(standing.admitted(), inherited(), List.of(), members));
    }

    /** What it asks for, before its department has had a say. */
    public static ResolvedTenant withClass(Tenant stored, Fleet fleet) {
        Optional<String> unreadable = stored.specProblem();
        if (unreadable.isPresent()) {
            return new ResolvedTenant(stored, null, Outcome.terminal(INVALID, unreadable.get()), List.of(), false);
        }
        TenantSpec own = stored.getSpec();
        var alone = new ResolvedTenant(stored, own, Outcome.DONE, List.of(), own.cordoned());
        return alone.className()
                .map(name -> fleet.classes()
                        .apply(name)
                        .map(alone::over)
                        .orElseGet(() -> alone.with(
                                null,
                                Outcome.terminal(
                                        CLASS_NOT_FOUND, "spec.className: no TenantClass is named \"" + name + "\""))))
                .orElse(alone);
    }

    /** Without the members whose time has passed. */
    public ResolvedTenant at(Instant now) {
        List<Member> over = knownMembers()
                .filter(member -> member.end().filter(end -> !end.isAfter(now)).isPresent())
                .toList();
        if (over.isEmpty()) {
            return this;
        }
        Optional<TenantSpec> rest = readableSpec()
                .map(spec -> Json.MAPPER.convertValue(
                        Json.MAPPER
                                .<ObjectNode>valueToTree(spec)
                                .<JsonNode>set(
                                        "members",
                                        Json.MAPPER.valueToTree(spec.members().stream()
                                                .filter(member -> !over.contains(member))
                                                .toList())),
                        TenantSpec.class));
        return new ResolvedTenant(
                stored,
                rest.orElse(null),
                state,
                overrides,
                cordoned,
                new Standing(standing.admitted(), inherited(), over, standing.ofClass()));
    }

    /** The members that {@link #at} has left out. */
    public List<Member> ended() {
        return standing.ended();
    }

    /** The members that it has from its department. */
    public List<Member> inherited() {
        return standing.inherited();
    }

    /** The members that have an end, and have not reached it. */
    public Stream<Member> temporaryMembers() {
        return knownMembers().filter(member -> member.expires() != null && !ended().contains(member));
    }

    /** Those who are due access, as far as that is known even without a spec. */
    public Stream<Principal> knownPeople() {
        return Stream.concat(
                readableSpec().or(stored::readableSpec).stream().flatMap(spec -> spec.owners().stream()),
                knownMembers().filter(member -> !ended().contains(member)));
    }

    /** An end cannot wait for a spec to be mended. */
    private Stream<Member> knownMembers() {
        return Stream.concat(
                readableSpec().or(stored::readableSpec).stream().flatMap(spec -> spec.members().stream()),
                standing.ofClass().stream());
    }

    private ResolvedTenant over(TenantClass shared) {
        String withClass = "with its class \"" + shared.name() + "\", ";
        if (shared.specProblem().isPresent()) {
            return with(
                    null,
                    Outcome.terminal(
                            CLASS_NOT_FOUND,
                            "spec.className: its class \"" + shared.name() + "\" cannot be read: "
                                    + shared.specProblem().get()));
        }
        var merge = new ClassMerge(shared.getSpec(), spec(), name());
        TenantSpec merged = Json.MAPPER.convertValue(merge.merged(), TenantSpec.class);
        List<String> faults = Stream.of(
                        merge.collisions().stream(),
                        Bounds.ofMerged(merge.merged()).stream(),
                        SpecChecks.ofMerged(merged))
                .flatMap(Function.identity())
                .toList();
        List<String> all = Stream.concat(faults.stream(), SpecChecks.ofMembers(merged))
                .limit(10)
                .toList();
        return new ResolvedTenant(
                stored,
                faults.isEmpty() ? merged : null,
                all.isEmpty() ? Outcome.DONE : Outcome.terminal(INVALID, withClass + String.join("; ", all)),
                merge.overrides(),
                cordoned);
    }

    private ResolvedTenant within(String name, Optional<ResolvedTenant> parent) {
        var self = new ResolvedTenant(
                stored,
                effective.getSpec(),
                state,
                overrides,
                cordoned || parent.filter(found -> found.cordoned).isPresent());
        if (readableSpec().isEmpty()) {
            return self;
        }
        Optional<Department> department = parent.flatMap(Department::of);
        if (department.isEmpty()) {
            return self.with(null, Department.notFound(name, parent));
        }
        Department.Grant grant = department.get().grantTo(self);
        return new ResolvedTenant(
                stored,
                grant.spec().orElse(null),
                grant.outcome().isReady() ? state : grant.outcome(),
                overrides,
                self.cordoned,
                new Standing(grant.spec().isPresent(), department.get().leads()));
    }

    private ResolvedTenant with(@Nullable TenantSpec spec, Outcome why) {
        return new ResolvedTenant(stored, spec, why, overrides, cordoned);
    }

    /** The object itself, to write to or to name. */
    public Tenant stored() {
        return stored;
    }

    public String name() {
        return stored.name();
    }

    public ObjectMeta metadata() {
        return stored.getMetadata();
    }

    public static Optional<String> classOf(Tenant stored) {
        return stored.readableSpec().map(TenantSpec::className);
    }

    public static Optional<String> parentOf(Tenant stored) {
        return stored.readableSpec().map(TenantSpec::parent);
    }

    public Optional<String> className() {
        return classOf(stored);
    }

    public Optional<String> parent() {
        return parentOf(stored);
    }

    /** Changes whenever the spec that takes effect may have, and not with a class's change that this tenant overrides. */
    public String revision() {
        return revision;
    }

    /** Ready if it gets all that it asks for. It may have a spec all the same, such as one with its last budget. */
    public Outcome state() {
        return state;
    }

    /** Why there is no spec to go by. The tenant then keeps what it has. */
    public Optional<String> specProblem() {
        return readableSpec().isPresent() ? Optional.empty() : Optional.of(state.message());
    }

    public Optional<TenantSpec> readableSpec() {
        return effective.readableSpec();
    }

    /** Only for a tenant without a {@link #specProblem}. */
    public TenantSpec spec() {
        return readableSpec().orElseThrow();
    }

    /** By itself or by its department. This is known even without a spec. */
    public boolean isCordoned() {
        return cordoned;
    }

    /**
     * Whether a namespace with its label is its own. A sub-tenant that its department has not admitted has only those that
     * it had before, as whoever made it may have picked a name that another tenant has left on some.
     */
    public boolean mayCallItsOwn(String namespace) {
        return standing.admitted()
                || reported()
                        .filter(status -> status.namespaces().contains(namespace))
                        .isPresent();
    }

    /** The fields in which it differs from its class. */
    public List<String> overrides() {
        return overrides;
    }

    /** A guard can read only the Tenant, so the status has to tell it this. Without a spec, that stays as it was. */
    public boolean isKeptByClass() {
        return readableSpec()
                .map(spec -> spec.deletionPolicy() == TenantSpec.DeletionPolicy.Prevent
                        && stored.getSpec().deletionPolicy() != spec.deletionPolicy())
                .orElseGet(() -> className().isPresent()
                        && reported().filter(TenantStatus::keptByClass).isPresent());
    }

    public boolean isMarkedForDeletion() {
        return stored.isMarkedForDeletion();
    }

    public Optional<TenantStatus> reported() {
        return stored.reported();
    }

    public boolean isReportedOn() {
        return stored.isReportedOn();
    }

    /** A namespace with these labels, in the environment that it belongs to. */
    public TenantNamespace place(String namespace, Map<String, String> labels) {
        return TenantNamespace.of(effective, namespace, labels);
    }

    public TenantNamespace place(Namespace namespace) {
        return place(namespace.getMetadata().getName(), namespace.getMetadata().getLabels());
    }

    public TenantNamespace in(String namespace, @Nullable String environment) {
        return new TenantNamespace(effective, namespace, environment);
    }

    /** A namespace of this name in each environment that it has. */
    public List<TenantNamespace> inEachEnvironment(String namespace) {
        return spec().environments().isEmpty()
                ? List.of(in(namespace, null))
                : spec().environments().stream()
                        .map(environment -> in(namespace, environment.name()))
                        .toList();
    }

    /** The tenants that it names as peers, in any environment. */
    public Stream<String> peers() {
        return readableSpec().stream()
                .flatMap(spec -> Stream.concat(
                        spec.networkIsolation().peers().stream(),
                        spec.environments().stream()
                                .flatMap(each -> Stream.ofNullable(each.peers()).flatMap(List::stream))))
                .distinct();
    }

    /** Empty without self-service. */
    public Optional<String> selfServicePrefix() {
        return readableSpec().flatMap(TenantSpec::selfServiceTerms).map(selfService -> selfService.prefixFor(name()));
    }

    /** The people that a department's owners may have written. */
    Stream<Principal> namedByLeads() {
        return stored.readableSpec().filter(spec -> spec.parent() != null).stream()
                .flatMap(TenantSpec::people);
    }
}
