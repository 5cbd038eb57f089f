package dev.tenantry.model.preview;

import static java.util.Comparator.comparing;

import java.util.Comparator;

/** One thing that a change would do. {@code tenant} and {@code namespace} are empty where they do not apply. */
public record Effect(Impact impact, Topic topic, String tenant, String namespace, String object, String message) {
    static final Comparator<Effect> WORST_FIRST = comparing(Effect::impact)
            .thenComparing(Effect::topic)
            .thenComparing(Effect::tenant)
            .thenComparing(Effect::namespace)
            .thenComparing(Effect::object)
            .thenComparing(Effect::message);

    public enum Impact {
        /** Something that works today would stop, or be lost. */
        breaks("Would break"),
        warns("Worth a look"),
        changes("Would change");

        private final String heading;

        Impact(String heading) {
            this.heading = heading;
        }

        public String heading() {
            return heading;
        }
    }

    /** The gravest first. */
    public enum Topic {
        object,
        namespace,
        workload,
        copy,
        credential,
        network,
        access,
        budget
    }
}
