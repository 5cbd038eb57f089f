package dev.tenantry.cli;

import static dev.tenantry.cli.Screen.heading;
import static dev.tenantry.cli.Screen.plain;
import static java.util.Comparator.comparing;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import dev.tenantry.api.Durations;
import dev.tenantry.api.NetworkIsolation;
import dev.tenantry.api.SubTenantStatus;
import dev.tenantry.api.Times;
import dev.tenantry.cli.Screen.Text;
import dev.tenantry.cli.Screen.Tone;
import dev.tenantry.common.Few;
import dev.tenantry.common.ObjectKey;
import dev.tenantry.inspect.overview.Overview;
import dev.tenantry.inspect.overview.Problem;
import dev.tenantry.inspect.overview.QuotaUse;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Lays out {@code status} for people. What is wrong comes first. */
record StatusView(Screen screen, String program) {
    private static final int BAR = 20;
    private static final int NEARLY_FULL = 80;

    void list(List<Problem> platform, List<Overview> tenants) {
        if (!platform.isEmpty()) {
            platform.forEach(this::problem);
            screen.line();
        }
        if (tenants.isEmpty()) {
            screen.line(plain("There are no tenants yet."));
            return;
        }
        var rows = new ArrayList<>(
                List.of(heading("TENANT", "PHASE", "NAMESPACES", "FULLEST QUOTA", "NETWORK", "PROBLEMS")));
        tenants.forEach(tenant -> rows.add(List.of(
                plain(tenant.name()),
                state(tenant.phase()),
                plain(namespaceCount(tenant)),
                fullest(tenant),
                enforcement(tenant.network()),
                reasons(tenant))));
        screen.table("", rows);
        tenants.stream()
                .filter(tenant -> !tenant.problems().isEmpty())
                .findFirst()
                .ifPresent(tenant -> {
                    screen.line();
                    screen.line(plain("To see what is wrong and what to do: " + program + " status " + tenant.name()));
                });
    }

    void one(List<Problem> platform, Overview tenant) {
        screen.line(
                Tone.STRONG.of("Tenant " + tenant.name()),
                plain(tenant.displayName() == null ? ": " : " (" + tenant.displayName() + "): "),
                state(tenant.phase()));
        if (tenant.className() != null) {
            screen.line(plain("Class " + tenant.className()
                    + (tenant.overrides().isEmpty() ? "" : ", except for " + String.join(", ", tenant.overrides()))));
        }
        if (tenant.parent() != null) {
            screen.line(plain("In the department " + tenant.parent()));
        }
        Stream.concat(platform.stream(), tenant.problems().stream()).forEach(problem -> {
            screen.line();
            problem(problem);
        });
        section(
                "Owners",
                heading("KIND", "NAME", "ROLES"),
                tenant.owners(),
                owner -> List.of(
                        plain(owner.kind()),
                        plain((owner.namespace() == null ? "" : owner.namespace() + "/") + owner.name()),
                        plain(String.join(", ", owner.clusterRoles()))));
        if (!tenant.members().isEmpty()) {
            section(
                    "Members",
                    heading("KIND", "NAME", "ROLES", "ENVIRONMENTS", "EXPIRES"),
                    tenant.members(),
                    member -> List.of(
                            plain(member.kind()),
                            plain(ObjectKey.keyOf(member.namespace(), member.name())),
                            plain(String.join(", ", member.clusterRoles())
                                    + (member.selfService() ? " and self-service" : "")),
                            plain(member.environments().isEmpty() ? "all" : String.join(", ", member.environments())),
                            timeLeft(member.expires())));
        }
        if (!tenant.guests().isEmpty()) {
            section(
                    "Guests",
                    heading("KIND", "NAME", "ROLE", "THROUGH"),
                    tenant.guests(),
                    guest -> List.of(
                            plain(guest.kind()),
                            plain(guest.name()),
                            plain(guest.role()),
                            plain(guest.namespace() + "/" + guest.binding())));
        }
        int columns = tenant.namespaces().stream().anyMatch(place -> place.expires() != null) ? 4 : 3;
        section(
                "Namespaces" + (tenant.maxNamespaces() == null ? "" : " (at most " + tenant.maxNamespaces() + ")"),
                heading("ENVIRONMENT", "NAME", "STATE", "EXPIRES").subList(0, columns),
                tenant.namespaces(),
                place -> List.of(
                                plain(place.environment()),
                                plain(place.name()),
                                state(place.state().name()),
                                timeLeft(place.expires()))
                        .subList(0, columns));
        if (!tenant.subTenants().isEmpty()) {
            section("Sub-tenants", heading("NAME", "STATE", "BUDGET"), tenant.subTenants(), StatusView::subTenant);
        }
        section(
                "Quota",
                heading("FOR", "RESOURCE", "USED", "LIMIT", "SHARE"),
                tenant.quota(),
                use -> List.of(
                        plain(requireNonNullElse(use.namespace(), "whole tenant")),
                        plain(use.resource()),
                        plain(use.used()),
                        plain(use.hard()),
                        bar(use)));
        section(
                "Policies",
                heading("NAME", "OPTIONS", "WINS IN"),
                tenant.policies(),
                policy -> List.of(
                        plain(policy.name()),
                        plain(String.join(", ", policy.options())),
                        plain(Few.of(policy.namespaces()))));
        if (!tenant.waivers().isEmpty()) {
            section(
                    "Waivers",
                    heading("NAME", "UNTIL", "FOR", "WHY"),
                    tenant.waivers(),
                    waiver -> List.of(
                            plain(waiver.name()),
                            plain(waiver.expires()),
                            plain(String.join(", ", waiver.opens())),
                            plain(waiver.reason())));
        }
        section(
                "Replications",
                heading("KIND", "NAME", "STATE", "OBJECTS"),
                tenant.replications(),
                each -> List.of(
                        plain(each.kind()),
                        plain((each.namespace() == null ? "" : each.namespace() + "/") + each.name()),
                        each.problem().map(StatusView::tone).orElse(Tone.GOOD).of(each.state()),
                        plain(each.objects() + (each.namespace() == null ? " in all tenants" : ""))));
        network(tenant.network());
        notShown(tenant.notShown());
    }

    static Text state(String state) {
        return (switch (state) {
                    case "Active" -> Tone.GOOD;
                    case "Failed" -> Tone.BAD;
                    case "Unknown" -> Tone.FAINT;
                    default -> Tone.DOUBTFUL;
                })
                .of(state);
    }

    static Text timeLeft(@Nullable String end) {
        return Optional.ofNullable(end)
                .map(text -> Duration.between(Instant.now(), Times.parse(text)))
                .map(left -> left.isNegative() ? Tone.FAINT.of("ended") : plain("in " + Durations.roughly(left)))
                .orElse(plain(null));
    }

    /** Any use at all shows, and only a full quota fills the bar. */
    static Text bar(QuotaUse use) {
        Integer percent = use.percent();
        if (percent == null) {
            return plain("none allowed");
        }
        int filled = Math.max(Math.min(percent, 100) * BAR / 100, Math.min(percent, 1));
        return fullness(percent).of("[" + "#".repeat(filled) + ".".repeat(BAR - filled) + "] " + percent + "%");
    }

    private void problem(Problem problem) {
        screen.line(
                tone(problem).of(problem.severity() + ": " + problem.reason()), plain(" (" + problem.object() + ")"));
        screen.line(plain("  " + problem.message()));
        screen.line(Tone.STRONG.of("  Next: "), plain(problem.advice()));
    }

    private <T> void section(String title, List<Text> heading, List<T> items, Function<T, List<Text>> row) {
        screen.line();
        screen.line(Tone.STRONG.of(title), plain(items.isEmpty() ? ": none seen" : ""));
        if (!items.isEmpty()) {
            screen.table(
                    "  ",
                    Stream.concat(Stream.of(heading), items.stream().map(row)).toList());
        }
    }

    /** Without enforcement the message is among the problems already. */
    private void network(Overview.Network network) {
        screen.line();
        screen.line(Tone.STRONG.of("Network"));
        screen.table(
                "  ",
                List.of(
                        heading("ISOLATION", "NETWORKPOLICY", "EVIDENCE"),
                        List.of(
                                plain(network.isolation()),
                                enforcement(network),
                                plain(network.reason() + (network.enforced() ? ": " + network.message() : "")))));
        if (!network.ways().isEmpty()) {
            section(
                    "Egress and seals",
                    heading("ENVIRONMENT", "EGRESS", "PEERS", "SEAL"),
                    network.ways(),
                    way -> List.of(
                            plain(requireNonNullElse(way.environment(), "all")),
                            plain(way.egress()),
                            plain(way.peers().isEmpty() ? null : Few.of(way.peers())),
                            plain(way.sealed() ? "on" : "off")));
        }
        if (!network.links().isEmpty()) {
            section(
                    "Links, which are intended openings",
                    heading("NAME", "STATE", "OPENS"),
                    network.links(),
                    link -> List.of(
                            plain(link.namespace() + "/" + link.name()), plain(link.state()), plain(link.opens())));
        }
    }

    private void notShown(List<Overview.Refused> refused) {
        if (refused.isEmpty()) {
            return;
        }
        var kindsByPlace = new LinkedHashMap<List<String>, List<String>>();
        refused.forEach(each -> kindsByPlace
                .computeIfAbsent(each.namespaces(), key -> new ArrayList<>())
                .add(each.kind()));
        screen.line();
        screen.line(Tone.STRONG.of("Not checked, because you may not read them"));
        kindsByPlace.forEach((namespaces, kinds) ->
                screen.line(plain("  " + (namespaces.isEmpty() ? "cluster-wide" : "in " + Few.of(namespaces)) + ": "
                        + String.join(", ", kinds))));
    }

    private static List<Text> subTenant(SubTenantStatus team) {
        return List.of(
                plain(team.name()),
                team.reason() == null ? Tone.GOOD.of("Admitted") : Tone.BAD.of(team.reason()),
                plain(
                        team.quota().isEmpty()
                                ? null
                                : new TreeMap<>(team.quota())
                                        .entrySet().stream()
                                                .map(limit -> limit.getKey() + " " + limit.getValue())
                                                .collect(joining(", "))));
    }

    private static String namespaceCount(Overview tenant) {
        return tenant.namespaces().size()
                + (tenant.maxNamespaces() == null ? "" : " (max " + tenant.maxNamespaces() + ")");
    }

    private static Text fullest(Overview tenant) {
        Function<QuotaUse, Integer> percent = use -> requireNonNullElse(use.percent(), 0);
        return tenant.quota().stream()
                .max(comparing(percent))
                .map(use -> fullness(percent.apply(use)).of(use.resource() + " " + use.used() + "/" + use.hard()))
                .orElse(plain(null));
    }

    private static Text enforcement(Overview.Network network) {
        if (network.isolation() == NetworkIsolation.Mode.None) {
            return plain("off");
        }
        return network.enforced() ? Tone.GOOD.of("enforced") : Tone.DOUBTFUL.of("not enforced");
    }

    private static Text reasons(Overview tenant) {
        return tenant.problems().isEmpty()
                ? plain(null)
                : tone(tenant.problems().get(0))
                        .of(Few.of(tenant.problems().stream()
                                .map(Problem::reason)
                                .distinct()
                                .toList()));
    }

    private static Tone fullness(int percent) {
        return percent >= 100 ? Tone.BAD : percent >= NEARLY_FULL ? Tone.DOUBTFUL : Tone.PLAIN;
    }

    private static Tone tone(Problem problem) {
        return problem.isError() ? Tone.BAD : Tone.DOUBTFUL;
    }
}
