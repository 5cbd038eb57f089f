package dev.tenantry.model.policy;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import dev.tenantry.api.ProviderFrom;
import dev.tenantry.common.ObjectKey;
import dev.tenantry.model.admission.Cel;
import io.fabric8.kubernetes.api.model.admissionregistration.v1.Variable;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Tells whose a field is that providers share. Where an object does not tell, as when it refers to nothing known, the rule
 * of every provider holds, and none fills the field.
 *
 * @param variable the name under which a policy knows the provider of the object, and with {@link #OLD} that of the old one
 */
record SharedField(ProviderFrom from, Referents referents, String variable) {
    static final String OLD = "Old";

    /** Empty if it does not tell. */
    String providerOf(JsonNode object) {
        String named = textAt(object, FieldPath.parse(from.path()));
        if (from.lookup() == null) {
            return named;
        }
        String namespace = namespacePath()
                .map(path -> textAt(object, path))
                .filter(text -> !text.isEmpty())
                .orElse(object.at("/metadata/namespace").asText());
        return referents
                .providers()
                .getOrDefault(ObjectKey.keyOf(referents.namespaced() ? namespace : null, named), "");
    }

    /** Whether the object is surely for this provider, or with none for one that is not listed. */
    boolean isFor(@Nullable String provider, JsonNode object) {
        String own = providerOf(object);
        return provider == null ? !own.isEmpty() && !from.providers().contains(own) : own.equals(provider);
    }

    /** The same, as CEL. */
    String isFor(@Nullable String provider) {
        return provider == null
                ? "!(variables.%s in %s + [''])".formatted(variable, Cel.literal(from.providers()))
                : "variables.%s == %s".formatted(variable, Cel.literal(provider));
    }

    List<Variable> variables() {
        return List.of(
                new Variable(Cel.literal(referents.providers()), variable + "s"),
                new Variable(providerOf("object"), variable),
                new Variable("oldObject == null ? '' : " + providerOf("oldObject"), variable + OLD));
    }

    private String providerOf(String node) {
        String named = textAt(node, FieldPath.parse(from.path()));
        if (from.lookup() == null) {
            return named;
        }
        String namespace = namespacePath()
                .map(path -> "[%s].map(n, n == '' ? request.namespace : n)[0]".formatted(textAt(node, path)))
                .orElse("request.namespace");
        return "string(dyn(variables.%ss)[?(%s%s)].orValue(''))"
                .formatted(variable, referents.namespaced() ? namespace + " + '/' + " : "", named);
    }

    private static String textAt(JsonNode object, FieldPath path) {
        return requireNonNullElse(object.at(path.pointer()).textValue(), "");
    }

    private static String textAt(String node, FieldPath path) {
        return "[%s].map(v, type(v) == string ? string(v) : '')[0]".formatted(FieldCel.at(node, path.leaf(), "''"));
    }

    private Optional<FieldPath> namespacePath() {
        return Optional.ofNullable(from.lookup())
                .map(ProviderFrom.Lookup::namespacePath)
                .map(FieldPath::parse);
    }
}
