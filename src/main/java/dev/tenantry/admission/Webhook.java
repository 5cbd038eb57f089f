package dev.tenantry.admission;

import io.fabric8.kubernetes.api.model.admissionregistration.v1.MutatingWebhook;
import java.util.Locale;

/** An admission webhook and the code that answers it. Both phases are described by a {@link MutatingWebhook}. */
public record Webhook(Phase phase, MutatingWebhook spec, Handler handler) {

    public enum Phase {
        MUTATING,
        VALIDATING
    }

    public interface Handler {
        Verdict judge(Review review);
    }

    public static Webhook load(Phase phase, Cel cel, Class<?> owner, String file, Handler handler) {
        return new Webhook(phase, cel.load(owner, file, MutatingWebhook.class), handler);
    }

    String path() {
        return "/" + phase.name().toLowerCase(Locale.ROOT) + "/" + spec.getName();
    }
}
