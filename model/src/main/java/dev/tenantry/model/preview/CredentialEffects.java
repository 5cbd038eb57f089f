package dev.tenantry.model.preview;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;

import dev.tenantry.api.Keys;
import dev.tenantry.api.ReferenceGrant;
import dev.tenantry.api.Registry;
import dev.tenantry.api.RegistryBinding;
import dev.tenantry.api.RegistryTarget;
import dev.tenantry.model.definitions.Definitions;
import dev.tenantry.model.registry.Hosts;
import dev.tenantry.model.replication.Granted;
import io.fabric8.kubernetes.api.model.HasMetadata;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** The hosts that pull Secrets would gain or lose a credential for. It reads no Secret, so it takes each to be usable. */
record CredentialEffects(Proposal proposal) {
    private record Delivered(String namespace, String secret, String host) {}

    Stream<Effect> of(List<NamespaceChange> namespaces) {
        Set<Delivered> before = delivered(proposal.before());
        Set<Delivered> after = delivered(proposal.after());
        Map<String, String> tenants =
                namespaces.stream().collect(toMap(NamespaceChange::name, NamespaceChange::tenant));
        return Stream.concat(
                        before.stream().filter(each -> !after.contains(each)),
                        after.stream().filter(each -> !before.contains(each)))
                .map(each -> new Effect(
                        before.contains(each) ? Effect.Impact.breaks : Effect.Impact.changes,
                        Effect.Topic.credential,
                        tenants.getOrDefault(each.namespace(), ""),
                        each.namespace(),
                        "Secret " + each.secret(),
                        (before.contains(each) ? "would lose" : "would get") + " the credential for " + each.host()));
    }

    private static Set<Delivered> delivered(Definitions all) {
        Map<String, List<ReferenceGrant>> grants =
                all.all(ReferenceGrant.class).stream().collect(groupingBy(ReferenceGrant::namespace));
        return all.all(RegistryBinding.class).stream()
                .filter(binding -> binding.specProblem().isEmpty())
                .flatMap(binding -> {
                    String namespace = binding.targetNamespace();
                    String name = binding.getSpec().targetRef().name();
                    boolean granted = namespace.equals(binding.namespace())
                            || Granted.by(
                                            grants.getOrDefault(namespace, List.of()).stream(),
                                            Granted.from(RegistryBinding.class, binding.namespace()),
                                            Keys.GROUP,
                                            HasMetadata.getKind(RegistryTarget.class))
                                    .includes(name);
                    return all
                            .get(RegistryTarget.class, namespace + "/" + name)
                            .filter(target -> granted && target.specProblem().isEmpty())
                            .stream()
                            .flatMap(target -> all
                                    .get(
                                            Registry.class,
                                            binding.namespace() + "/"
                                                    + binding.getSpec()
                                                            .registryRef()
                                                            .name())
                                    .flatMap(Registry::readableSpec)
                                    .filter(registry -> registry.secretRef() != null)
                                    .stream()
                                    .flatMap(registry -> Hosts.deliveredAs(registry.hostname()).stream())
                                    .map(host -> new Delivered(namespace, target.secretName(), host)));
                })
                .collect(toSet());
    }
}
