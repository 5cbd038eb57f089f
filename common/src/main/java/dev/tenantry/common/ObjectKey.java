package dev.tenantry.common;

import dev.tenantry.api.Form;
import io.fabric8.kubernetes.api.model.ObjectMeta;
import java.util.Objects;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** One object of a kind that is known only at run time. Keys are equal whichever version they were reached by. */
public record ObjectKey(ResourceType type, @Nullable String namespace, String name) {
    private static final Pattern NAMESPACE =
            Pattern.compile(Form.DNS_LABEL.pattern().orElseThrow());
    private static final Pattern NAME =
            Pattern.compile(Form.OBJECT_NAME.pattern().orElseThrow());

    /** Names come from users and end up in URLs, where a slash or a query could lead anywhere. */
    public ObjectKey {
        if (!isName(name)) {
            throw new IllegalArgumentException("the name is not one that an object can have");
        }
        checkNamespace(namespace);
    }

    public static boolean isName(String name) {
        return name.length() <= Form.OBJECT_NAME.maxLength()
                && NAME.matcher(name).matches();
    }

    /** As a cache keys it. */
    public static String keyOf(ObjectMeta metadata) {
        return keyOf(metadata.getNamespace(), metadata.getName());
    }

    public static String keyOf(@Nullable String namespace, String name) {
        return namespace == null ? name : namespace + "/" + name;
    }

    public String path() {
        return type.path(namespace, name);
    }

    static void checkNamespace(@Nullable String namespace) {
        if (namespace != null
                && (namespace.length() > Form.DNS_LABEL.maxLength()
                        || !NAMESPACE.matcher(namespace).matches())) {
            throw new IllegalArgumentException("the namespace is not one that can exist");
        }
    }

    /** As a cache of one kind keys it. */
    public String local() {
        return keyOf(namespace, name);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof ObjectKey key
                && key.type.resource().equals(type.resource())
                && key.local().equals(local());
    }

    @Override
    public int hashCode() {
        return Objects.hash(type.plural(), namespace, name);
    }

    @Override
    public String toString() {
        return type.kind() + " " + local();
    }
}
