package dev.tenantry.inspect.overview;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;

import dev.tenantry.api.Keys;
import dev.tenantry.common.Few;
import dev.tenantry.common.ObjectKey;
import dev.tenantry.common.Owned;
import io.fabric8.kubernetes.api.model.Namespace;
import io.fabric8.kubernetes.api.model.rbac.RoleBinding;
import io.fabric8.kubernetes.client.KubernetesClient;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What deleted Tenants have left: their namespaces, the bindings in those, and retained volumes. */
final class LeftBehind {
    private LeftBehind() {}

    /** {@code tenants} are all that exist. */
    static Stream<Problem> of(KubernetesClient client, Set<String> tenants) {
        Optional<List<Namespace>> all =
                Reads.ifAllowed(() -> client.namespaces().list().getItems());
        Map<String, String> holders = all.orElse(List.of()).stream()
                .filter(namespace -> !namespace.isMarkedForDeletion())
                .collect(toMap(
                        namespace -> namespace.getMetadata().getName(),
                        namespace -> Keys.tenantOf(namespace).orElse("")));
        Map<String, List<String>> orphans = holders.keySet().stream()
                .sorted()
                .filter(name -> !holders.getOrDefault(name, "").isEmpty() && !tenants.contains(holders.get(name)))
                .collect(groupingBy(name -> holders.getOrDefault(name, ""), TreeMap::new, Collectors.toList()));
        List<RoleBinding> bindings = orphans.isEmpty()
                ? List.of()
                : Reads.ifAllowed(() -> client.resources(RoleBinding.class)
                                .inAnyNamespace()
                                .withoutLabel(Keys.MANAGED_BY, Owned.BY_OPERATOR)
                                .list()
                                .getItems())
                        .orElse(List.of());
        Stream<Problem> namespaces = orphans.entrySet().stream().map(left -> {
            List<String> open = bindings.stream()
                    .filter(binding ->
                            left.getValue().contains(binding.getMetadata().getNamespace()))
                    .map(binding -> ObjectKey.keyOf(binding.getMetadata()))
                    .toList();
            return Problem.warning(
                    "tenant/" + left.getKey(),
                    "LeftBehind",
                    "it does not exist, but these namespaces are labelled for it: " + Few.of(left.getValue())
                            + (open.isEmpty() ? "" : "; these RoleBindings there still give access: " + Few.of(open)));
        });
        Set<String> orphaned = orphans.values().stream().flatMap(List::stream).collect(toSet());
        Stream<Problem> volumes = all
                .flatMap(any ->
                        Reads.ifAllowed(() -> client.persistentVolumes().list().getItems()))
                .orElse(List.of())
                .stream()
                .filter(volume -> "Retain".equals(volume.getSpec().getPersistentVolumeReclaimPolicy())
                        && volume.getSpec().getClaimRef() != null)
                .filter(volume -> !holders.containsKey(
                                volume.getSpec().getClaimRef().getNamespace())
                        || orphaned.contains(volume.getSpec().getClaimRef().getNamespace()))
                .map(volume -> Problem.warning(
                        Problem.nameOf(volume),
                        "VolumeRetained",
                        "it keeps the data of the claim "
                                + volume.getSpec().getClaimRef().getNamespace() + "/"
                                + volume.getSpec().getClaimRef().getName() + ", whose namespace or Tenant is gone"));
        return Stream.concat(namespaces, volumes);
    }
}
