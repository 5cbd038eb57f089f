package dev.tenantry.model.preview;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.tenantry.api.Keys;
import dev.tenantry.api.ReferenceGrant;
import dev.tenantry.api.Selector;
import dev.tenantry.api.Tenant;
import dev.tenantry.api.TenantResource;
import dev.tenantry.common.ClusterReader;
import dev.tenantry.common.Failures;
import dev.tenantry.common.ObjectKey;
import dev.tenantry.common.Outcome;
import dev.tenantry.common.ResourceType;
import dev.tenantry.model.definitions.Definitions;
import dev.tenantry.model.replication.Entry;
import dev.tenantry.model.replication.Failure;
import dev.tenantry.model.replication.Gate;
import dev.tenantry.model.replication.Granted;
import dev.tenantry.model.replication.Item;
import dev.tenantry.model.replication.Leftovers;
import dev.tenantry.model.replication.PassInProgress;
import dev.tenantry.model.replication.Renderer;
import dev.tenantry.model.replication.Replication;
import dev.tenantry.model.replication.SourceLookup;
import dev.tenantry.model.replication.Stopped;
import dev.tenantry.model.replication.Target;
import dev.tenantry.model.replication.TargetStanding;
import dev.tenantry.model.replication.Wanted;
import dev.tenantry.template.Effort;
import dev.tenantry.template.Template;
import io.fabric8.kubernetes.api.model.HasMetadata;
import io.fabric8.kubernetes.api.model.Namespace;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;

/** A pass that only renders. It reads with the rights of whoever previews. */
final class Rehearsal implements PassInProgress {
    private final World world;
    private final Replication replication;
    private final Target target;
    private final Leftovers leftovers = new Leftovers();
    private final Effort effort = new Effort();
    private final List<Failure> failures = new ArrayList<>();
    private final Set<Entry> fromSecrets = new HashSet<>();
    private Map<ObjectKey, Gate.Checked> objects = Map.of();

    /** One side of a change, and what has been read for either. */
    record World(
            ClusterReader cluster,
            Definitions all,
            Map<String, Namespace> namespaces,
            Map<SourceLookup, List<ObjectNode>> read,
            Map<String, Template> templates,
            Consumer<String> notJudged) {
        Optional<String> tenantOf(String namespace) {
            return Optional.ofNullable(namespaces.get(namespace)).flatMap(Keys::tenantOf);
        }

        TargetStanding standing(Replication replication, Target target) {
            if (target.scope() != replication.scope()) {
                return new TargetStanding.Unwanted();
            }
            return switch (target.scope()) {
                case None -> new Wanted(Optional.empty(), Optional.empty());
                case Tenant ->
                    all.tenant(target.name())
                            .map(tenant -> TargetStanding.of(replication, tenant, Optional.empty()))
                            .orElseGet(TargetStanding.Unwanted::new);
                case Namespace ->
                    tenantOf(target.name())
                            .flatMap(all::tenant)
                            .filter(tenant -> replication.home().isEmpty() || !tenant.isCordoned())
                            .map(tenant -> TargetStanding.of(
                                    replication, tenant, Optional.ofNullable(namespaces.get(target.name()))))
                            .orElseGet(TargetStanding.Held::new);
            };
        }
    }

    Rehearsal(World world, Replication replication, Target target) {
        this.world = world;
        this.replication = replication;
        this.target = target;
        if (world.standing(replication, target) instanceof Wanted wanted) {
            List<Item> items = new Renderer(this, wanted).render(replication.blocks());
            items.stream()
                    .filter(item -> item.entry().source() == Item.Source.GENERATOR
                            && item.lineage().secret())
                    .forEach(item -> fromSecrets.add(item.entry()));
            objects = new Gate(replication, target, this::type).check(items, this::fail);
        }
    }

    Map<ObjectKey, Gate.Checked> objects() {
        return objects;
    }

    List<Failure> failures() {
        return failures;
    }

    /** A template could have made the name from a Secret. */
    String describe(Gate.Checked object) {
        return object.key.type().kind() + " "
                + object.parts.stream()
                        .filter(fromSecrets::contains)
                        .findFirst()
                        .map(entry -> "from " + entry.place())
                        .orElse(object.key.name());
    }

    @Override
    public Replication replication() {
        return replication;
    }

    @Override
    public Target target() {
        return target;
    }

    @Override
    public Leftovers leftovers() {
        return leftovers;
    }

    @Override
    public Effort effort() {
        return effort;
    }

    @Override
    public Template template(String source) {
        return world.templates().computeIfAbsent(source, Template::parse);
    }

    @Override
    public ResourceType type(String apiVersion, String kind) {
        return world.cluster()
                .byKind(apiVersion, kind)
                .orElseThrow(
                        () -> Stopped.terminal("UnknownKind", "the cluster does not serve its kind in its apiVersion"));
    }

    @Override
    public SourceLookup.Found load(SourceLookup lookup, boolean optional) {
        Granted granted = replication
                .home()
                .filter(home -> world.tenantOf(lookup.confinedNamespace())
                        .filter(replication::mayServe)
                        .isEmpty())
                .map(home -> Granted.by(
                        world.all().all(ReferenceGrant.class).stream()
                                .filter(grant -> grant.namespace().equals(lookup.namespace())),
                        Granted.from(TenantResource.class, home),
                        lookup.type().group(),
                        lookup.type().kind()))
                .orElse(Granted.EVERYTHING);
        if (!lookup.isAllowedBy(granted)) {
            throw lookup.notGranted();
        }
        List<ObjectNode> found = world.read().computeIfAbsent(lookup, this::read);
        return new SourceLookup.Found(
                lookup.select(
                        found.stream()
                                .filter(object -> !lookup.passesOver(object))
                                .toList(),
                        granted,
                        replication,
                        optional),
                !found.isEmpty());
    }

    @Override
    public boolean anyNamespaceMatches(Selector selector) {
        return world.namespaces().keySet().stream()
                .anyMatch(name -> world.standing(replication, Target.namespace(name)) instanceof Wanted wanted
                        && wanted.matches(selector));
    }

    @Override
    public Optional<Outcome> lost(Class<? extends HasMetadata> kind, Leftovers.Leftover leftover) {
        return Optional.empty();
    }

    @Override
    public void checkMayGoOn() {}

    @Override
    public void foundNothing(String place) {}

    @Override
    public void fail(Failure failure) {
        failures.add(failure);
    }

    private List<ObjectNode> read(SourceLookup lookup) {
        var found = new ArrayList<ObjectNode>();
        Consumer<ObjectNode> keep =
                object -> Optional.of(object).filter(lookup::matches).ifPresent(found::add);
        try {
            if (!(lookup.name() == null
                    ? world.cluster().list(lookup.type(), lookup.namespace(), keep)
                    : world.cluster().get(new ObjectKey(lookup.type(), lookup.namespace(), lookup.name()), keep))) {
                world.notJudged()
                        .accept("the copies of " + Replication.describe(replication.owner()) + ", as its "
                                + lookup.type().resource() + " may not be read");
            }
        } catch (IllegalArgumentException e) {
            throw Stopped.terminal(Gate.INVALID, Failures.describe(e));
        }
        return found;
    }
}
