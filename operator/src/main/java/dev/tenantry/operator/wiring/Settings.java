package dev.tenantry.operator.wiring;

import static java.util.Objects.requireNonNullElse;

import com.google.re2j.Pattern;
import dev.tenantry.api.Durations;
import dev.tenantry.api.Form;
import dev.tenantry.api.ServiceAccountRef;
import dev.tenantry.model.admission.Distribution;
import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Option;

/** The operator's flags. The chart sets them from its values. */
public final class Settings {
    @Option(names = "--kubeconfig", paramLabel = "FILE", description = "Default: the Pod's ServiceAccount.")
    @Nullable
    public Path kubeconfig;

    @Option(names = "--namespace", description = "The namespace that the chart is installed in.")
    public String namespace = "tenantry-system";

    @Option(names = "--service-account", description = "The ServiceAccount that the operator runs as.")
    public String serviceAccount = "tenantry";

    @Option(
            names = "--identity",
            showDefaultValue = CommandLine.Help.Visibility.NEVER,
            description = "This replica's name in leader election. Default: the host name.")
    public String identity =
            requireNonNullElse(System.getenv("HOSTNAME"), UUID.randomUUID().toString());

    @Option(names = "--bind-address", description = "The address that the webhook and health endpoints listen on.")
    public String bindAddress = "127.0.0.1";

    @Option(names = "--webhook-port", description = "The HTTPS port of the webhook.")
    public int webhookPort = 9443;

    @Option(names = "--webhook-url", description = "Where the API server reaches the webhook. Default: the Service.")
    @Nullable
    public URI webhookUrl;

    @Option(names = "--health-port", description = "The HTTP port of /healthz, /readyz, /guardz and /metrics.")
    public int healthPort = 8081;

    @Option(
            names = "--certificate-lifetime",
            converter = Span.class,
            description = "How long the webhook's certificate lasts. It is renewed after two thirds.")
    public Duration certificateLifetime = Duration.ofDays(365);

    @Option(
            names = "--external-certificate",
            description = "Only read the Secret tenantry-webhook-tls, which another tool fills.")
    public boolean externalCertificate;

    @Option(
            names = "--lease-duration",
            converter = Span.class,
            description = "How long other replicas wait for a leader that has gone silent.")
    public Duration leaseDuration = Duration.ofSeconds(15);

    @Option(
            names = "--stall-timeout",
            converter = Span.class,
            description = "How long a watch or a reconcile may stand still before /healthz fails.")
    public Duration stallTimeout = Duration.ofMinutes(5);

    @Option(
            names = "--resync-period",
            converter = Span.class,
            description = "How often everything is looked at again, in case a change was missed.")
    public Duration resyncPeriod = Duration.ofMinutes(10);

    @Option(
            names = "--audit-interval",
            converter = Span.class,
            description = "How often existing objects are held against the rules. 0s: never.")
    public Duration auditInterval = Duration.ofMinutes(10);

    @Option(
            names = "--expiry-grace",
            converter = Span.class,
            description = "How long a namespace stays that is found past its end.")
    public Duration expiryGrace = Duration.ofHours(1);

    @Option(
            names = "--shutdown-delay",
            converter = Span.class,
            description = "How long the webhook goes on answering after SIGTERM.")
    public Duration shutdownDelay = Duration.ofSeconds(5);

    @Option(names = "--workers", description = "How many namespaces are worked on at once.")
    public int workers = 8;

    @Option(
            names = "--kept-back-names",
            paramLabel = "RE2",
            converter = Re2.class,
            description = "Namespace names that self-service may not take; a whole match. Repeatable.")
    public List<Pattern> keptBackNames = new ArrayList<>();

    @Option(
            names = "--cordon-exempt",
            paramLabel = "NAME",
            description = "A user or group that may write in cordoned namespaces. Repeatable.")
    public List<String> cordonExempt = new ArrayList<>();

    @Option(
            names = "--platform",
            description = "Whose components to trust, and whose keys to reserve: ${COMPLETION-CANDIDATES}.")
    public Distribution platform = Distribution.generic;

    @Option(
            names = "--control-plane-user",
            paramLabel = "NAME",
            description = "Another user that counts as the control plane. Repeatable.")
    public List<String> controlPlaneUsers = new ArrayList<>();

    @Option(names = "--control-plane-group", paramLabel = "NAME", description = "The same for a group.")
    public List<String> controlPlaneGroups = new ArrayList<>();

    @Option(
            names = "--mutating-policies",
            arity = "1",
            description = "Fill in defaults with MutatingAdmissionPolicy where the cluster serves it.")
    public boolean mutatingPolicies = true;

    @Option(names = "--tenants-read-their-own", arity = "1", description = "Let owners and members get their Tenant.")
    public boolean tenantsReadTheirOwn = true;

    @Option(
            names = "--network-attestation",
            paramLabel = "TEXT",
            description = "What enforces NetworkPolicy, if the operator cannot see it.")
    public String networkAttestation = "";

    @Option(names = "--dns-namespace", paramLabel = "NAME", description = "Where the cluster's DNS runs.")
    public String dnsNamespace = "kube-system";

    @Option(names = "--dns-selector", paramLabel = "SELECTOR", description = "The labels of its Services.")
    public String dnsSelector = "k8s-app in (kube-dns,coredns)";

    @Option(
            names = "--dns-address",
            paramLabel = "IP",
            description = "Another address at which DNS answers. Repeatable.")
    public List<String> dnsAddresses = new ArrayList<>();

    @Option(
            names = "--dangling-references",
            description = "Deny or Warn: what a TenantPolicy draws that refers to something missing.")
    public Dangling danglingReferences = Dangling.Deny;

    @Option(
            names = "--global-replication-account",
            paramLabel = "NAMESPACE/NAME",
            converter = Account.class,
            description =
                    "The ServiceAccount of a GlobalTenantResource that names none. Default: the chart's replicator.")
    @Nullable
    public ServiceAccountRef globalReplicationAccount;

    @Option(
            names = "--tenant-replication-account",
            paramLabel = "NAME",
            description =
                    "The same for a TenantResource, in its own namespace. Default: an identity that stands for the owners.")
    @Nullable
    public String tenantReplicationAccount;

    @Option(names = "--impersonation-url", description = "Another API endpoint for impersonated requests.")
    @Nullable
    public URI impersonationUrl;

    @Option(names = "--impersonation-ca", paramLabel = "FILE", description = "That endpoint's certificate authority.")
    @Nullable
    public Path impersonationCa;

    @Option(names = "--log-level", description = "One of ${COMPLETION-CANDIDATES}.")
    public Logging.Level logLevel = Logging.Level.info;

    static final class Re2 implements CommandLine.ITypeConverter<Pattern> {
        @Override
        public Pattern convert(String expression) {
            return Pattern.compile(expression);
        }
    }

    static final class Span implements CommandLine.ITypeConverter<Duration> {
        @Override
        public Duration convert(String text) {
            if (text.isEmpty() || !text.matches(Form.DURATION.pattern().orElseThrow())) {
                throw new CommandLine.TypeConversionException("expected a duration such as 90s, 5m or 1h30m");
            }
            return Durations.parse(text);
        }
    }

    static final class Account implements CommandLine.ITypeConverter<ServiceAccountRef> {
        @Override
        public ServiceAccountRef convert(String text) {
            String[] parts = text.split("/", -1);
            if (parts.length != 2) {
                throw new CommandLine.TypeConversionException("expected NAMESPACE/NAME");
            }
            return new ServiceAccountRef(parts[1], parts[0]);
        }
    }
}
