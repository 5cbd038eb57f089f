package dev.tenantry.model.tenant;

import dev.tenantry.api.Json;
import dev.tenantry.api.Member;
import dev.tenantry.api.Placeholders;
import dev.tenantry.api.Tenant;
import dev.tenantry.api.TenantClass;
import dev.tenantry.api.TenantSpec;
import dev.tenantry.common.Outcome;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The steps from a stored Tenant to a {@link ResolvedTenant}: its own spec, then its class, then its department.
 *
 * @param state why there is no {@code spec}, if there is none
 * @param admitted false for a sub-tenant that its department has not taken
 * @param inherited the members that it has from its department
 * @param ofClass its class's members, if it has no spec, as their ends still hold
 */
record Resolution(
        Tenant stored,
        @Nullable TenantSpec spec,
        Outcome state,
        List<String> overrides,
        boolean cordoned,
        boolean admitted,
        List<Member> inherited,
        List<Member> ofClass) {
    private static final int MAX_FAULTS_NAMED = 10;

    /** Before a department has had a say. */
    private Resolution(
            Tenant stored, @Nullable TenantSpec spec, Outcome state, List<String> overrides, boolean cordoned) {
        this(
                stored,
                spec,
                state,
                overrides,
                cordoned,
                spec != null || ResolvedTenant.parentOf(stored).isEmpty(),
                List.of(),
                List.of());
    }

    static Resolution of(Tenant stored, Fleet fleet) {
        Resolution asked = withClass(stored, fleet);
        Resolution granted = ResolvedTenant.parentOf(stored)
                .map(name -> asked.within(
                        name, fleet.tenants().apply(name).map(parent -> ResolvedTenant.withClass(parent, fleet))))
                .orElse(asked);
        if (granted.spec != null) {
            return granted;
        }
        if (stored.isMarkedForDeletion() && stored.readableSpec().isPresent()) {
            return granted.woundUpBy(asked.spec != null ? asked.spec : stored.getSpec());
        }
        return ResolvedTenant.classOf(stored)
                .flatMap(fleet.classes())
                .flatMap(TenantClass::readableSpec)
                .map(granted::knowing)
                .orElse(granted);
    }

    static Resolution withClass(Tenant stored, Fleet fleet) {
        Optional<String> unreadable = stored.specProblem();
        if (unreadable.isPresent()) {
            return new Resolution(
                    stored, null, Outcome.terminal(ResolvedTenant.INVALID, unreadable.get()), List.of(), false);
        }
        TenantSpec own = stored.getSpec();
        var alone = new Resolution(stored, own, Outcome.DONE, List.of(), own.cordoned());
        return ResolvedTenant.classOf(stored)
                .map(name -> fleet.classes()
                        .apply(name)
                        .map(alone::over)
                        .orElseGet(() -> alone.withoutClass("no TenantClass is named \"" + name + "\"")))
                .orElse(alone);
    }

    private Resolution over(TenantClass shared) {
        String itsClass = "its class \"" + shared.name() + "\"";
        if (shared.specProblem().isPresent()) {
            return withoutClass(
                    itsClass + " cannot be read: " + shared.specProblem().get());
        }
        var merge = new ClassMerge(shared.getSpec(), stored.getSpec(), stored.name());
        TenantSpec merged = Json.MAPPER.convertValue(merge.merged(), TenantSpec.class);
        List<String> faults = Stream.of(
                        merge.collisions().stream(),
                        Bounds.ofMerged(merge.merged()).stream(),
                        SpecChecks.ofMerged(merged))
                .flatMap(Function.identity())
                .toList();
        List<String> all = Stream.concat(faults.stream(), SpecChecks.ofMembers(merged))
                .limit(MAX_FAULTS_NAMED)
                .toList();
        return new Resolution(
                stored,
                faults.isEmpty() ? merged : null,
                all.isEmpty()
                        ? Outcome.DONE
                        : Outcome.terminal(ResolvedTenant.INVALID, "with " + itsClass + ", " + String.join("; ", all)),
                merge.overrides(),
                cordoned);
    }

    private Resolution withoutClass(String why) {
        return new Resolution(
                stored,
                null,
                Outcome.terminal(ResolvedTenant.CLASS_NOT_FOUND, "spec.className: " + why),
                overrides,
                cordoned);
    }

    private Resolution within(String name, Optional<ResolvedTenant> parent) {
        boolean eitherCordoned =
                cordoned || parent.filter(ResolvedTenant::isCordoned).isPresent();
        var asking = new Resolution(stored, spec, state, overrides, eitherCordoned);
        if (spec == null) {
            return asking;
        }
        Optional<Department> department = parent.flatMap(Department::of);
        if (department.isEmpty()) {
            return new Resolution(stored, null, Department.notFound(name, parent), overrides, eitherCordoned);
        }
        Department.Grant grant = department.get().grantTo(new ResolvedTenant(asking));
        return new Resolution(
                stored,
                grant.spec().orElse(null),
                grant.outcome().isReady() ? state : grant.outcome(),
                overrides,
                eitherCordoned,
                grant.spec().isPresent(),
                department.get().leads(),
                List.of());
    }

    /** One that is being deleted goes by what it asked for, or it could never go. */
    private Resolution woundUpBy(TenantSpec asked) {
        return new Resolution(stored, asked, Outcome.DONE, overrides, cordoned, admitted, inherited, ofClass);
    }

    private Resolution knowing(TenantSpec itsClass) {
        List<Member> members = itsClass.members().stream()
                .map(member -> Json.read(new Placeholders(stored.name(), "").fill(Json.write(member)), Member.class))
                .toList();
        return new Resolution(stored, null, state, overrides, cordoned, admitted, inherited, members);
    }
}
