package dev.tenantry.model.preview;

import com.fasterxml.jackson.annotation.JsonIgnore;
import dev.tenantry.common.Installation;
import java.util.List;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Stream;

/** What a change would make different, the worst first, and what could not be told. */
public record Preview(List<Effect> effects, List<String> notJudged) {
    public static Preview of(Proposal proposal, Installation installation) {
        var notJudged = new TreeSet<String>();
        List<NamespaceChange> namespaces = NamespaceChange.of(proposal, installation);
        List<Effect> effects = Stream.of(
                        proposal.effects().stream(),
                        new TenantEffects(proposal, installation).of(namespaces),
                        new WorkloadEffects(proposal, installation, notJudged::add).of(namespaces),
                        new BudgetEffects(proposal, notJudged::add).of(namespaces),
                        new NetworkEffects(proposal, notJudged::add).of(namespaces),
                        new OpeningEffects(proposal, installation, notJudged::add).of(namespaces),
                        new CopyEffects(proposal, namespaces, installation, notJudged::add).all(),
                        new CredentialEffects(proposal).of(namespaces))
                .flatMap(Function.identity())
                .sorted(Effect.WORST_FIRST)
                .toList();
        return new Preview(effects, List.copyOf(notJudged));
    }

    public long count(Effect.Impact impact) {
        return effects.stream().filter(effect -> effect.impact() == impact).count();
    }

    /** What could not be judged never counts as fine. */
    @JsonIgnore
    public boolean isHarmless() {
        return count(Effect.Impact.breaks) == 0 && notJudged.isEmpty();
    }
}
