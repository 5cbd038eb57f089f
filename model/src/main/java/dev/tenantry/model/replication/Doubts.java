package dev.tenantry.model.replication;

import dev.tenantry.api.ReferenceGrant;
import dev.tenantry.api.Selector;
import dev.tenantry.common.Memo;
import io.fabric8.kubernetes.api.model.HasMetadata;
import java.util.Collection;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** The ways in which an entry can succeed and yet be a slip. Each keeps the copies that the entry was likely meant to make. */
record Doubts(PassInProgress pass) {
    /** A reference is optional by default, so a mistyped one finds nothing and does not fail. */
    void aboutReference(Entry entry, String kind, Optional<String> name) {
        doubt(
                leftover -> leftover.edited()
                        && leftover.mark().parts().contains(Item.Source.COPY)
                        && (leftover.key().type().kind().equals(kind)
                                || name.equals(Optional.of(leftover.key().name()))),
                () -> Optional.of(entry.place() + " finds nothing"));
    }

    /** Templates may rightly read what is not there, so it takes two further signs to keep a copy. */
    void aboutTemplate(Entry entry, boolean gaveNothing, Supplier<Optional<String>> gap) {
        var once = new Memo<Entry, Optional<String>>(same -> gap.get());
        doubt(
                leftover -> (leftover.edited()
                                ? leftover.mark().parts().contains(Item.Source.GENERATOR)
                                : leftover.isFrom(entry))
                        && Stream.of(leftover.edited(), gaveNothing, leftover.mayHoldData())
                                        .filter(sign -> sign)
                                        .count()
                                >= 2,
                () -> once.get(entry));
    }

    void aboutSelector(String place, Selector selector, Collection<Entry> entries) {
        doubt(
                leftover -> leftover.mayHoldData() && entries.stream().anyMatch(leftover::isFrom),
                () -> Optional.of(place + " matches no namespace").filter(why -> !pass.anyNamespaceMatches(selector)));
    }

    void aboutGrants(Entry entry) {
        if (pass.replication().home().isPresent()) {
            pass.leftovers()
                    .doubt(leftover -> leftover.isFrom(entry)
                                    && leftover.mark().crds().containsKey(HasMetadata.getKind(ReferenceGrant.class))
                            ? pass.lost(ReferenceGrant.class, leftover)
                            : Optional.empty());
        }
    }

    private void doubt(Predicate<Leftovers.Leftover> concerns, Supplier<Optional<String>> why) {
        pass.leftovers()
                .doubt(leftover -> concerns.test(leftover) ? why.get().map(Leftovers::because) : Optional.empty());
    }
}
