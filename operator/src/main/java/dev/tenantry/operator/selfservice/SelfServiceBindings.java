package dev.tenantry.operator.selfservice;

import static java.util.stream.Collectors.toSet;

import dev.tenantry.api.Keys;
import dev.tenantry.api.SelfService;
import dev.tenantry.api.Tenant;
import dev.tenantry.api.TenantSpec;
import dev.tenantry.common.Failures;
import dev.tenantry.common.Outcome;
import dev.tenantry.common.Owned;
import dev.tenantry.model.admission.Rules;
import dev.tenantry.model.tenant.MetadataPlanner;
import dev.tenantry.model.tenant.ResolvedTenant;
import dev.tenantry.model.tenant.Subjects;
import dev.tenantry.operator.provisioning.TenantPart;
import dev.tenantry.operator.provisioning.Tenants;
import dev.tenantry.operator.wiring.Wiring;
import dev.tenantry.runtime.Platform;
import dev.tenantry.runtime.cache.Applier;
import dev.tenantry.runtime.controller.Controller;
import io.fabric8.kubernetes.api.model.rbac.ClusterRoleBinding;
import io.fabric8.kubernetes.api.model.rbac.ClusterRoleBindingBuilder;
import io.fabric8.kubernetes.api.model.rbac.Subject;
import io.fabric8.kubernetes.client.KubernetesClientException;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * Keeps the ClusterRoleBindings that all self-service owners share. One for each tenant would slow down every request
 * in the cluster, as RBAC scans them all.
 */
final class SelfServiceBindings implements TenantPart {
    /** Lets a burst of Tenants share one write of a binding that lists them all. */
    private static final Duration GATHER = Duration.ofMillis(100);

    private static final Outcome PENDING = Outcome.waiting("Provisioning", "granting self-service to the owners");

    /** Each binds the chart's ClusterRole of the same name. */
    private enum Right {
        CREATE("tenantry:self-service"),
        GET("tenantry:namespace-reader");

        private final String role;

        Right(String role) {
            this.role = role;
        }

        Stream<Subject> holders(ResolvedTenant tenant) {
            return tenant.readableSpec().stream()
                    .filter(spec -> !tenant.isMarkedForDeletion())
                    .filter(spec -> this == CREATE
                            || spec.selfServiceTerms()
                                    .filter(SelfService::allowApply)
                                    .isPresent())
                    .flatMap(TenantSpec::selfServers)
                    .map(Subjects::of);
        }
    }

    private final Platform platform;
    private final Tenants tenants;
    private final Supplier<Outcome> guards;
    private final Applier<ClusterRoleBinding> bindings;
    private final Set<String> waitingTenants = ConcurrentHashMap.newKeySet();
    private final Controller tenantController;

    private volatile Outcome lastWrite = Outcome.DONE;

    SelfServiceBindings(Wiring wiring) {
        platform = wiring.platform();
        tenants = wiring.tenants();
        guards = wiring.admission()::state;
        tenantController = wiring.provisioning().tenantController();
        bindings = platform.applier(ClusterRoleBinding.class, ClusterRoleBinding::getSubjects);
        Controller controller = wiring.controllers().forJob("self-service", this::reconcile);
        wiring.admission().onStateChange(controller::wakeAll);
        tenants.all().onChange(ResolvedTenant::revision, tenant -> controller.wakeAllAfter(GATHER));
        bindings.cache().onChange(binding -> {
            if (Keys.tenantOf(binding).isEmpty()) {
                controller.wakeAllAfter(GATHER);
            }
        });
    }

    /** Whether the tenant's owners hold what they should. If not, the tenant is woken when that may have changed. */
    @Override
    public Outcome provide(ResolvedTenant tenant) {
        waitingTenants.add(tenant.name());
        if (Stream.of(Right.values()).allMatch(right -> right.holders(tenant).allMatch(bound(right)::contains))) {
            waitingTenants.remove(tenant.name());
            return Outcome.DONE;
        }
        return lastWrite.isFailure() ? lastWrite : PENDING;
    }

    private Outcome reconcile() {
        try {
            Stream.of(Right.values()).forEach(this::bind);
            lastWrite = Outcome.DONE;
        } catch (KubernetesClientException e) {
            lastWrite = Outcome.retrying("ApplyFailed", "cannot grant self-service: " + Failures.describe(e));
        }
        for (String tenant : List.copyOf(waitingTenants)) {
            waitingTenants.remove(tenant);
            tenantController.wake(tenant);
        }
        return lastWrite;
    }

    private void bind(Right right) {
        Set<Subject> bound = new HashSet<>(bound(right));
        Set<Subject> wanted =
                tenants.all().list().stream().flatMap(right::holders).collect(toSet());
        Set<String> kept = tenants.all().list().stream()
                .filter(tenant -> tenant.specProblem().isPresent())
                .flatMap(this::lastOwners)
                .collect(toSet());
        bound.stream()
                .filter(subject -> kept.contains(Subjects.identity(subject)))
                .forEach(wanted::add);
        if (!guards.get().isReady()) {
            wanted.retainAll(bound);
        }
        if (wanted.equals(bound)
                || (!wanted.containsAll(bound) && platform.crds().isGoing(Tenant.class))) {
            return;
        }
        bindings.apply(new ClusterRoleBindingBuilder()
                .withMetadata(platform.anchored(Owned.named(right.role)))
                .withRoleRef(Subjects.clusterRole(right.role))
                .withSubjects(Subjects.sorted(wanted.stream()))
                .build());
    }

    /** A tenant without a spec keeps what it has. Its namespaces still say who its owners were. */
    private Stream<String> lastOwners(ResolvedTenant tenant) {
        return tenants.namespacesOf(tenant.name()).stream()
                .flatMap(namespace ->
                        Rules.lines(namespace.getMetadata().getAnnotations(), MetadataPlanner.OWNERS).stream());
    }

    private List<Subject> bound(Right right) {
        return bindings.cache()
                .get(right.role)
                .map(ClusterRoleBinding::getSubjects)
                .orElse(List.of());
    }
}
