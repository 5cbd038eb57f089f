package dev.tenantry.model.tenant;

import static java.util.Objects.requireNonNullElse;

import dev.tenantry.api.Keys;
import dev.tenantry.api.Member;
import dev.tenantry.api.TenantNamespace;
import dev.tenantry.api.Times;
import dev.tenantry.model.admission.Rules;
import io.fabric8.kubernetes.api.model.Namespace;
import io.fabric8.kubernetes.api.model.ObjectMeta;
import java.time.Instant;
import java.time.format.DateTimeParseException;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;

/** What self-service notes on a new namespace. The notes count only while it stays where it was made. */
public final class BirthMarks {
    public static final List<String> KEYS = List.of(Keys.MADE_IN, Keys.MADE_BY, Keys.EXPIRES_AT);

    private BirthMarks() {}

    /** The annotations of a new namespace. It may ask for an earlier end. Throws {@link SelfServiceRules.Refused}. */
    static Map<String, String> of(
            TenantNamespace namespace, Optional<Member> maker, Map<String, String> given, Instant now) {
        var marks = new TreeMap<String, String>();
        maker.ifPresent(member -> marks.put(Keys.MADE_BY, Subjects.identity(Subjects.of(member))));
        namespace
                .lifetime()
                .ifPresent(lifetime -> marks.put(
                        Keys.EXPIRES_AT,
                        given.getOrDefault(
                                Keys.EXPIRES_AT,
                                now.plus(lifetime)
                                        .truncatedTo(ChronoUnit.SECONDS)
                                        .toString())));
        if (!marks.isEmpty()) {
            marks.put(Keys.MADE_IN, namespace.tenant().name() + "/" + requireNonNullElse(namespace.environment(), ""));
        }
        Optional.ofNullable(given.get(Keys.EXPIRES_AT))
                .flatMap(asked -> refusalOf(asked, namespace, now))
                .or(() -> KEYS.stream()
                        .filter(key -> given.containsKey(key) && !Objects.equals(given.get(key), marks.get(key)))
                        .findFirst()
                        .map(key -> "only a platform admin can set or change the reserved key " + key))
                .ifPresent(why -> {
                    throw new SelfServiceRules.Refused(why);
                });
        return marks;
    }

    /** Why the namespace cannot have this end. */
    public static Optional<String> refusalOf(String asked, TenantNamespace namespace, Instant now) {
        if (namespace.lifetime().isEmpty()) {
            return Optional.of("its environment has no expiresAfter, so it takes no " + Keys.EXPIRES_AT);
        }
        Instant latest = now.plus(namespace.lifetime().get()).truncatedTo(ChronoUnit.SECONDS);
        return Optional.of(Keys.EXPIRES_AT + " must be a time with its zone, and no later than " + latest)
                .filter(any -> read(asked).filter(end -> !end.isAfter(latest)).isEmpty());
    }

    public static boolean hold(Namespace namespace) {
        ObjectMeta metadata = namespace.getMetadata();
        return Rules.placement(metadata.getLabels())
                .equals(metadata.getAnnotations().get(Keys.MADE_IN));
    }

    public static Optional<String> makerOf(Namespace namespace) {
        return Optional.ofNullable(namespace.getMetadata().getAnnotations().get(Keys.MADE_BY))
                .filter(any -> hold(namespace));
    }

    /** Empty for a missing or unreadable time too. */
    public static Optional<Instant> endOf(Namespace namespace) {
        return Optional.ofNullable(namespace.getMetadata().getAnnotations().get(Keys.EXPIRES_AT))
                .filter(any -> hold(namespace))
                .flatMap(BirthMarks::read);
    }

    private static Optional<Instant> read(String text) {
        try {
            return Optional.of(Times.parse(text))
                    .filter(time -> text.matches("[0-9]{4}-.*") && time.isAfter(Instant.EPOCH));
        } catch (DateTimeParseException e) {
            return Optional.empty();
        }
    }
}
