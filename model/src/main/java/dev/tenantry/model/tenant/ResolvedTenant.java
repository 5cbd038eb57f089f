package dev.tenantry.model.tenant;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.tenantry.api.Json;
import dev.tenantry.api.Member;
import dev.tenantry.api.Principal;
import dev.tenantry.api.Tenant;
import dev.tenantry.api.TenantNamespace;
import dev.tenantry.api.TenantSpec;
import dev.tenantry.api.TenantStatus;
import dev.tenantry.api.TenantryResource;
import dev.tenantry.common.Hashes;
import dev.tenantry.common.Outcome;
import io.fabric8.kubernetes.api.model.Namespace;
import io.fabric8.kubernetes.api.model.ObjectMeta;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A Tenant as it takes effect: laid over its class, and within what its department grants. Everything goes by this, and
 * only this and its {@link Resolution} read the spec as it is stored.
 */
public final class ResolvedTenant {
    public static final Comparator<ResolvedTenant> OLDEST_FIRST =
            Comparator.comparing(ResolvedTenant::stored, TenantryResource.OLDEST_FIRST);

    public static final String INVALID = "InvalidSpec";
    public static final String CLASS_NOT_FOUND = "ClassNotFound";

    private final Resolution resolution;
    private final Tenant stored;
    private final Tenant effective;
    private final List<Member> ended;
    private final String revision;

    ResolvedTenant(Resolution resolution) {
        this(resolution, resolution.spec(), List.of());
    }

    private ResolvedTenant(Resolution resolution, @Nullable TenantSpec spec, List<Member> ended) {
        this.resolution = resolution;
        this.ended = ended;
        stored = resolution.stored();
        String asStored = stored.getMetadata().getUid() + " " + stored.generation();
        if (className().isEmpty() && parent().isEmpty() && ended.isEmpty()) {
            effective = stored;
            revision = asStored;
        } else {
            effective = new Tenant();
            effective.setMetadata(stored.getMetadata());
            effective.setSpec(spec);
            revision = asStored + " "
                    + Hashes.uuidOf(Json.write(spec == null ? List.of(resolution.cordoned(), ended) : spec));
        }
    }

    /** For a Tenant that needs no other object. */
    public static ResolvedTenant of(Tenant stored) {
        return of(stored, Fleet.EMPTY);
    }

    public static ResolvedTenant of(Tenant stored, Fleet fleet) {
        return new ResolvedTenant(Resolution.of(stored, fleet));
    }

    /** What it asks for, before its department has had a say. */
    public static ResolvedTenant withClass(Tenant stored, Fleet fleet) {
        return new ResolvedTenant(Resolution.withClass(stored, fleet));
    }

    /** Without the members whose time has passed. */
    public ResolvedTenant at(Instant now) {
        List<Member> over = knownMembers()
                .filter(member -> member.end().filter(end -> !end.isAfter(now)).isPresent())
                .toList();
        return over.isEmpty()
                ? this
                : new ResolvedTenant(
                        resolution,
                        readableSpec().map(spec -> without(over, spec)).orElse(null),
                        over);
    }

    private static TenantSpec without(List<Member> gone, TenantSpec spec) {
        ObjectNode rest = Json.MAPPER.valueToTree(spec);
        rest.set(
                "members",
                Json.MAPPER.valueToTree(spec.members().stream()
                        .filter(member -> !gone.contains(member))
                        .toList()));
        return Json.MAPPER.convertValue(rest, TenantSpec.class);
    }

    /** The members that {@link #at} has left out. */
    public List<Member> ended() {
        return ended;
    }

    /** The members that it has from its department. */
    public List<Member> inherited() {
        return resolution.inherited();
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
                resolution.ofClass().stream());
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
        return resolution.state();
    }

    /** Why there is no spec to go by. The tenant then keeps what it has. */
    public Optional<String> specProblem() {
        return readableSpec().isPresent() ? Optional.empty() : Optional.of(state().message());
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
        return resolution.cordoned();
    }

    /**
     * Whether a namespace with its label is its own. A sub-tenant that its department has not admitted has only those that
     * it had before, as whoever made it may have picked a name that another tenant has left on some.
     */
    public boolean mayCallItsOwn(String namespace) {
        return resolution.admitted()
                || reported()
                        .filter(status -> status.namespaces().contains(namespace))
                        .isPresent();
    }

    /** The fields in which it differs from its class. */
    public List<String> overrides() {
        return resolution.overrides();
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
