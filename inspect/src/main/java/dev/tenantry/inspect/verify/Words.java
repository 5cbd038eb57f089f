package dev.tenantry.inspect.verify;

import static java.util.stream.Collectors.joining;

import dev.tenantry.api.Json;
import io.fabric8.kubernetes.api.model.rbac.Subject;
import java.util.Collection;
import java.util.List;

/** Wording that the checks share. */
final class Words {
    private Words() {}

    /** The first few of a list that may be as long as the cluster is large. */
    static String some(Collection<String> all, int most) {
        return all.stream().limit(most).collect(joining(", "))
                + (all.size() > most ? " and " + (all.size() - most) + " more" : "");
    }

    static String count(long count, String noun) {
        return count + " " + noun + (count == 1 ? "" : "s");
    }

    static String subject(Subject subject) {
        return subject.getKind() + " "
                + (subject.getKind().equals("ServiceAccount")
                        ? subject.getNamespace() + "/" + subject.getName()
                        : Json.write(subject.getName()));
    }

    static String tenants(List<String> tenants) {
        return tenants.contains(Finding.ALL)
                ? "every tenant"
                : (tenants.size() == 1 ? "tenant " : "tenants ") + some(tenants, 5);
    }

    /** Spells out whatever could drive a terminal or reorder the text around it. */
    static String printable(String text) {
        return text.codePoints()
                .mapToObj(c -> Character.isISOControl(c) || Character.getType(c) == Character.FORMAT
                        ? "\\u%04x".formatted(c)
                        : Character.toString(c))
                .collect(joining());
    }
}
