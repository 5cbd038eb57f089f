package dev.tenantry.model.audit;

import java.util.List;

/**
 * One way in which an object is against the rules.
 *
 * @param name the TenantPolicy, the guardrail, the Pod Security level or the Tenant
 * @param rule the option or the check
 * @param value what is wrong, in so far as that tells two breaches of one rule apart
 * @param refused whether the object would be refused if it were made again, and not just warned of
 */
public record Breach(Source source, String name, String rule, String value, boolean refused, String message) {
    private static final int MAX_TEXT = 1000;

    public enum Source {
        policy,
        guardrail,
        podSecurity,
        tenant
    }

    public Breach {
        value = value.substring(0, Math.min(value.length(), MAX_TEXT));
        message = message.substring(0, Math.min(message.length(), MAX_TEXT));
    }

    /** The same for a template and its Pods, and whichever policy has the rule. */
    public List<Object> identity() {
        return List.of(source, rule, value, refused);
    }
}
