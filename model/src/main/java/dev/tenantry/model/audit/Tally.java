package dev.tenantry.model.audit;

import static java.util.Comparator.comparing;

import java.util.ArrayList;
import java.util.List;

/** Gathers what is found under one owner. */
public final class Tally {
    /** Of those that refuse, and of those that warn, for each policy or guardrail. */
    private static final int KEPT = 5;

    private final List<Breach> breaches = new ArrayList<>(1);
    private int pods;

    public void add(List<Breach> found, boolean isPod) {
        pods += isPod ? 1 : 0;
        for (Breach breach : found) {
            List<Breach> similar = breaches.stream()
                    .filter(kept -> kept.name().equals(breach.name()) && kept.refused() == breach.refused())
                    .toList();
            if (similar.size() < KEPT
                    && similar.stream().noneMatch(kept -> kept.identity().equals(breach.identity()))) {
                breaches.add(breach);
            }
        }
    }

    public Audit.Offender of(String tenant, TopOwner owner) {
        return new Audit.Offender(
                tenant,
                owner,
                breaches.stream().anyMatch(Breach::refused),
                pods,
                breaches.stream().sorted(comparing(breach -> !breach.refused())).toList());
    }
}
