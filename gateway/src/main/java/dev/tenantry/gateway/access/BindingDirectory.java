package dev.tenantry.gateway.access;

import dev.tenantry.common.Caller;
import dev.tenantry.gateway.http.Call;
import dev.tenantry.model.replication.Entry;
import dev.tenantry.model.tenant.Subjects;
import dev.tenantry.runtime.cache.Cache;
import dev.tenantry.runtime.cache.Caches;
import dev.tenantry.runtime.cache.Store;
import dev.tenantry.runtime.client.Digest;
import io.fabric8.kubernetes.api.model.rbac.RoleBinding;
import io.fabric8.kubernetes.api.model.rbac.Subject;
import io.vertx.core.Future;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** The directory of a gateway in the cluster, whose own account watches RoleBindings and does nothing else. */
public final class BindingDirectory implements Directory {
    private static final int MAX_SUBJECTS = 2000;
    private static final int MAX_NAME = 512;

    public static final Map<Class<?>, Digest> DIGESTS = Map.of(
            RoleBinding.class,
            Digest.EVERYTHING
                    .onlyKeys("", Set.of("apiVersion", "kind", "metadata", "subjects")::contains)
                    .onlyKeys("metadata", Set.of("name", "namespace", "resourceVersion")::contains)
                    .onlyFirst("subjects", MAX_SUBJECTS)
                    .cutting("name", MAX_NAME)
                    .cutting("namespace", MAX_NAME));

    private final Cache<RoleBinding> bindings;
    private final Store.Index<RoleBinding> bySubject;

    public BindingDirectory(Caches caches) {
        bindings = caches.all(RoleBinding.class);
        bySubject = bindings.index(
                "subject",
                binding -> binding.getSubjects().stream()
                        .map(subject -> identity(subject, binding))
                        .distinct());
    }

    @Override
    public Future<Entry> lookUp(Call call, Caller caller) {
        long version = bindings.seen();
        var namespaces = new TreeMap<String, String>();
        Subjects.identities(caller)
                .flatMap(identity -> bySubject.get(identity).stream())
                .map(RoleBinding::getMetadata)
                .forEach(binding ->
                        namespaces.merge(binding.getNamespace(), binding.getResourceVersion() + " ", String::concat));
        return Future.succeededFuture(new Entry(namespaces, version));
    }

    /** A ServiceAccount without a namespace is in the binding's. */
    private static String identity(Subject subject, RoleBinding binding) {
        return Subjects.identity(
                subject.getKind().equals("ServiceAccount") && subject.getNamespace() == null
                        ? Subjects.serviceAccount(binding.getMetadata().getNamespace(), subject.getName())
                        : subject);
    }
}
