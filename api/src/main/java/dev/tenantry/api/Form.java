package dev.tenantry.api;

import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The forms that strings take in the API, each with the bound and pattern that the schema holds it to. */
public enum Form {
    TEXT(253, null),
    MESSAGE(32_768, null),
    DNS_LABEL(63, Syntax.DNS_LABEL),
    DNS_SUBDOMAIN(253, Syntax.DNS_SUBDOMAIN),
    DNS_SUBDOMAIN_OR_ALL(253, Syntax.DNS_SUBDOMAIN + "|[*]"),
    NAME_PREFIX(62, "([a-z0-9][-a-z0-9]*)?"),
    ROLE_NAME(200, "[^/%\\s]+"),
    SUBJECT_NAME(512, "\\S([^\\n]*\\S)?"),
    METADATA_KEY(317, Syntax.METADATA_KEY),
    LABEL_VALUE(63, "([A-Za-z0-9]([-A-Za-z0-9_.]*[A-Za-z0-9])?)?"),
    LABEL_TEMPLATE(128, "(" + Syntax.WORD + "((" + Syntax.WORD + "|[-_.])*" + Syntax.WORD + ")?)?"),
    ANNOTATION_VALUE(8192, null),
    /** An RE2 expression. The schema also compiles it. */
    REGEX(256, "[^\\n]+"),
    QUANTITY(32, "\\+?([0-9]+(\\.[0-9]*)?|\\.[0-9]+)([KMGTPE]i|[numkMGTPE]|[eE][-+]?[0-9]{1,2})?"),
    QUOTA_KEY(
            317,
            "(requests[.]|limits[.])?(cpu|memory|ephemeral-storage)|requests[.]storage"
                    + "|(requests[.])?hugepages-[0-9A-Za-z]+|services([.]nodeports|[.]loadbalancers)?|pods|secrets"
                    + "|configmaps|persistentvolumeclaims|replicationcontrollers|resourcequotas|"
                    + Syntax.DNS_SUBDOMAIN + "/" + Syntax.KEY_NAME),
    RESOURCE_KEY(
            317,
            "cpu|memory|storage|ephemeral-storage|hugepages-[0-9A-Za-z]+|" + Syntax.DNS_SUBDOMAIN + "/"
                    + Syntax.KEY_NAME),
    CIDR(49, Syntax.IPV4 + "/(3[0-2]|[12]?[0-9])|[0-9a-fA-F]*:[0-9a-fA-F:]+/(12[0-8]|1[01][0-9]|[1-9]?[0-9])"),
    PORT_NAME(15, "([a-z0-9]+-)*[0-9]*[a-z][a-z0-9]*(-[a-z0-9]+)*"),
    API_VERSION(200, "(" + Syntax.DNS_SUBDOMAIN + "/)?[a-z0-9]+"),
    KIND(63, "[A-Za-z][-A-Za-z0-9]*"),
    /** What any kind's names have in common. */
    OBJECT_NAME(253, "[.]*[^/%\\s.][^/%\\s]*"),
    DURATION(32, "([0-9]{1,6}h)?([0-9]{1,6}m)?([0-9]{1,6}s)?"),
    /** {@link Times} has the rule, which can give an example where a pattern could not. */
    TIME(40, null),
    /** The same for {@link Durations}, with days. */
    LIFETIME(32, null),
    TEMPLATE(65_536, null),
    NAMESPACE_GLOB(63, "[-a-z0-9*]+"),
    HOST_AND_PORT(253, "[A-Za-z0-9]([-A-Za-z0-9.]*[A-Za-z0-9])?(:[0-9]{1,5})?"),
    PROVIDER(50, Syntax.DNS_LABEL),
    API_GROUP(160, "(" + Syntax.DNS_SUBDOMAIN + ")?"),
    FIELD_PATH(253, "[-\\w]+([.][-\\w]+|\\[[*]\\]|\\[\"[-\\w./:]+\"\\])*"),
    /** A plural, and after a dot its API group. */
    RESOURCE(253, Syntax.DNS_SUBDOMAIN),
    POD_SECURITY_VERSION(16, "latest|v1[.](0|[1-9][0-9]*)");

    private final int maxLength;
    private final @Nullable String pattern;

    Form(int maxLength, @Nullable String pattern) {
        this.maxLength = maxLength;
        this.pattern = pattern;
    }

    public int maxLength() {
        return maxLength;
    }

    public Optional<String> pattern() {
        return Optional.ofNullable(pattern).map(body -> "^(" + body + ")$");
    }

    /** What a string of this form is, to follow "is not". */
    public String inWords() {
        return switch (this) {
            case DNS_LABEL, PROVIDER -> "a name of lower-case letters, digits and inner hyphens";
            case DNS_SUBDOMAIN, RESOURCE -> "a name of lower-case letters, digits, and inner hyphens and dots";
            case QUANTITY -> "a quantity, such as 40, 500m or 2Gi";
            case DURATION -> "a duration, such as 10m or 1h30m";
            case CIDR -> "a range of addresses, such as 192.0.2.0/24";
            default -> "a valid " + name().toLowerCase(Locale.ROOT).replace('_', ' ');
        };
    }

    private static final class Syntax {
        static final String DNS_LABEL = "[a-z0-9]([-a-z0-9]*[a-z0-9])?";
        static final String DNS_SUBDOMAIN = DNS_LABEL + "([.]" + DNS_LABEL + ")*";
        static final String KEY_NAME = "[A-Za-z0-9]([-A-Za-z0-9_.]{0,61}[A-Za-z0-9])?";
        static final String METADATA_KEY = "(" + DNS_SUBDOMAIN + "/)?" + KEY_NAME;
        static final String WORD = "([A-Za-z0-9]|" + Placeholders.SYNTAX + ")";
        static final String OCTET = "(25[0-5]|2[0-4][0-9]|1[0-9][0-9]|[1-9]?[0-9])";
        static final String IPV4 = OCTET + "([.]" + OCTET + "){3}";
    }
}
