package dev.tenantry.testing;

import static dev.tenantry.testing.Cluster.ADMIN;
import static dev.tenantry.testing.Eventually.eventually;

/** A ready department, with one class of its own name. Its lead is its {@link Team#owner}. */
public record Division(Team department) {
    /** {@code terms} are more fields of {@code subTenants}. */
    public static Division ready(String terms) {
        var division = new Division(Team.next());
        ADMIN.apply(
                        Ref.cluster("TenantClass", division.name()),
                        "spec: {namespaces: [{name: '{{tenant.name}}-main'}], quota: {hard: {pods: '3'}}}")
                .allowed();
        division.department.update("{namespaces: [], subTenants: {classes: [$t], " + terms + "}}");
        eventually(() -> division.lead()
                .dry()
                .create(division.team("any").ref(), division.spec(""))
                .allowed());
        return division;
    }

    public String name() {
        return department.name();
    }

    public User lead() {
        return department.owner();
    }

    public Team team(String suffix) {
        return new Team(name() + "-" + suffix);
    }

    public String spec(String fields) {
        return department.fill("spec: {parent: $t, className: $t, " + fields + "}");
    }

    /** Has the lead make a team, and waits until that is ready and theirs to change. */
    public Team add(String suffix, String fields) {
        Team team = team(suffix);
        lead().create(team.ref(), spec(team.fill(fields))).allowed();
        eventually(() -> lead().read(team.ref()));
        return team.awaitReady();
    }
}
