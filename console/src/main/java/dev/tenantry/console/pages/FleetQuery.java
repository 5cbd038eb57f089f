package dev.tenantry.console.pages;

import static java.util.Comparator.comparing;

import dev.tenantry.api.Principal;
import dev.tenantry.api.TenantSpec;
import dev.tenantry.console.web.Link;
import dev.tenantry.console.web.Tone;
import dev.tenantry.console.web.Visit;
import dev.tenantry.inspect.overview.Glance;
import dev.tenantry.inspect.overview.Place;
import dev.tenantry.inspect.overview.QuotaUse;
import dev.tenantry.model.tenant.Department;
import dev.tenantry.model.tenant.ResolvedTenant;
import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** Which tenants the fleet's page shows, and in which order. All of it stands in the address. */
public record FleetQuery(String search, String className, String department, Show show, Sort sort, int page) {
    static final Duration SOON = Duration.ofDays(7);

    public enum Show {
        all("All tenants"),
        attention("Need attention"),
        budget("Past 90% of a budget"),
        violations("With violations"),
        ending("Something ends in 7 days");

        public final String label;

        Show(String label) {
            this.label = label;
        }

        boolean takes(Glance glance, Instant now) {
            return switch (this) {
                case all -> true;
                case attention -> Tone.worst(glance.problems()).compareTo(Tone.warn) <= 0;
                case budget -> percentOf(glance) >= 90;
                case violations -> glance.violations() > 0;
                case ending -> endOf(glance).isBefore(now.plus(SOON));
            };
        }
    }

    public enum Sort {
        name("Tenant"),
        health("Health"),
        tier("Class"),
        department("Department"),
        budget("Budget in use"),
        violations("Violations"),
        ending("Ends next");

        public final String label;

        Sort(String label) {
            this.label = label;
        }

        /** Names go upwards, and figures start with the worst. */
        public String direction() {
            return this == budget || this == violations || this == health ? "descending" : "ascending";
        }

        Comparator<Glance> order() {
            Comparator<Glance> first = switch (this) {
                case name -> comparing(glance -> glance.tenant().name());
                case health ->
                    comparing((Glance glance) -> Tone.worst(glance.problems()))
                            .thenComparing(glance -> -glance.problems().size());
                case tier -> comparing(glance -> glance.tenant().className().orElse("~"));
                case department -> comparing(glance -> departmentOf(glance).orElse("~"));
                case budget -> comparing(glance -> -percentOf(glance));
                case violations -> comparing(glance -> -glance.violations());
                case ending -> comparing(FleetQuery::endOf);
            };
            return first.thenComparing(glance -> glance.tenant().name());
        }
    }

    /** What it cannot read stands for the default, so that an old link still opens. */
    static FleetQuery of(Visit visit) {
        return new FleetQuery(
                visit.text("q"),
                visit.text("class"),
                visit.text("department"),
                named(Show.values(), visit.text("show")).orElse(Show.all),
                named(Sort.values(), visit.text("sort")).orElse(Sort.health),
                visit.text("page").matches("[1-9][0-9]{0,5}") ? Integer.parseInt(visit.text("page")) : 1);
    }

    List<Glance> select(List<Glance> all, Instant now) {
        return all.stream()
                .filter(glance -> show.takes(glance, now)
                        && (className.isEmpty() || glance.tenant().className().equals(Optional.of(className)))
                        && (department.isEmpty() || departmentOf(glance).equals(Optional.of(department)))
                        && (search.isEmpty() || isFound(glance.tenant())))
                .sorted(sort.order())
                .toList();
    }

    public String sortedBy(Sort other) {
        return link(other, 1);
    }

    public String onPage(int other) {
        return link(sort, other);
    }

    /** A department stands with its teams. */
    public static Optional<String> departmentOf(Glance glance) {
        return glance.tenant()
                .parent()
                .or(() -> Department.of(glance.tenant()).map(own -> own.tenant().name()));
    }

    private String link(Sort by, int number) {
        return Link.to(
                "/",
                "q",
                search,
                "class",
                className,
                "department",
                department,
                "show",
                show == Show.all ? "" : show.name(),
                "sort",
                by == Sort.health ? "" : by.name(),
                "page",
                number == 1 ? "" : Integer.toString(number));
    }

    private boolean isFound(ResolvedTenant tenant) {
        return Stream.of(
                        Stream.of(tenant.name()),
                        tenant.readableSpec().map(TenantSpec::displayName).stream(),
                        tenant.knownPeople().map(Principal::name),
                        Place.namesIn(tenant).stream())
                .flatMap(Function.identity())
                .anyMatch(text -> text.toLowerCase(Locale.ROOT).contains(search.toLowerCase(Locale.ROOT)));
    }

    private static int percentOf(Glance glance) {
        return glance.fullest().map(QuotaUse::percent).orElse(-1);
    }

    private static Instant endOf(Glance glance) {
        return glance.ends().stream().map(Glance.End::at).findFirst().orElse(Instant.MAX);
    }

    static <E extends Enum<E>> Optional<E> named(E[] values, String name) {
        return Stream.of(values)
                .filter(value -> value.name().equalsIgnoreCase(name))
                .findFirst();
    }
}
