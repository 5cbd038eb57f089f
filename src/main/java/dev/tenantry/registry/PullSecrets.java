package dev.tenantry.registry;

import static java.net.HttpURLConnection.HTTP_CONFLICT;
import static java.util.stream.Collectors.toMap;

import dev.tenantry.admission.Rules;
import dev.tenantry.api.Json;
import dev.tenantry.api.Keys;
import dev.tenantry.api.RegistryTarget;
import dev.tenantry.kube.Applier;
import dev.tenantry.kube.Cache;
import dev.tenantry.kube.Owned;
import dev.tenantry.kube.Patches;
import dev.tenantry.kube.Platform;
import dev.tenantry.kube.ResourceType;
import io.fabric8.kubernetes.api.model.LocalObjectReference;
import io.fabric8.kubernetes.api.model.ObjectMeta;
import io.fabric8.kubernetes.api.model.Secret;
import io.fabric8.kubernetes.api.model.ServiceAccount;
import io.fabric8.kubernetes.client.KubernetesClient;
import io.fabric8.kubernetes.client.KubernetesClientException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Writes a target's Secret, and its entries on ServiceAccounts. The Secret itself records both, so no status is needed. */
final class PullSecrets {
    private static final String TARGET = "registry." + Keys.GROUP + "/target";
    private static final String SOURCES = "registry." + Keys.GROUP + "/sources";
    private static final String ACCOUNTS = "registry." + Keys.GROUP + "/service-accounts";

    private static final ResourceType SERVICE_ACCOUNTS =
            new ResourceType("v1", "ServiceAccount", "serviceaccounts", true);

    private final KubernetesClient client;
    private final KubernetesClient metadataClient;
    private final Cache<Secret> secrets;
    private final Cache<ServiceAccount> accounts;

    PullSecrets(Platform platform) {
        client = platform.client();
        metadataClient = platform.metadataClient();
        secrets = platform.caches().owned(Secret.class);
        accounts = platform.caches().all(ServiceAccount.class);
    }

    static Optional<String> targetOf(Secret secret) {
        return Optional.ofNullable(secret.getMetadata().getAnnotations().get(TARGET));
    }

    Delivery delivered(RegistryTarget target) {
        return of(target)
                .findFirst()
                .map(secret -> new Delivery(
                        DockerConfig.delivered(secret.getData()),
                        Rules.lines(secret.getMetadata().getAnnotations(), SOURCES).stream()
                                .map(line -> List.of(line.split(" ", -1)))
                                .collect(toMap(
                                        words -> words.get(0),
                                        words -> words.subList(1, words.size()),
                                        (one, other) -> one))))
                .orElse(Delivery.NOTHING);
    }

    /** Returns false, having delivered nothing, if the name is taken by a Secret that is not this target's. */
    boolean deliver(RegistryTarget target, Delivery delivery) {
        List<String> wanted = target.getSpec().serviceAccounts();
        of(target)
                .filter(secret -> !secret.getMetadata().getName().equals(target.secretName()))
                .forEach(this::remove);
        Optional<Secret> live = of(target)
                .filter(secret -> secret.getMetadata().getName().equals(target.secretName()))
                .findFirst();
        live.ifPresent(secret -> attachedTo(secret)
                .filter(account -> !wanted.contains(account))
                .forEach(account -> attach(secret, account, false)));

        Secret desired = secret(target, delivery, live);
        if (live.isEmpty()) {
            try {
                secrets.remember(client.resource(desired).create());
            } catch (KubernetesClientException e) {
                if (e.getCode() != HTTP_CONFLICT) {
                    throw e;
                }
                return false;
            }
        } else if (!desired.equals(live.get())) {
            secrets.remember(client.resource(desired).update());
        }
        List<String> taken = wanted.stream()
                .filter(account -> isSetByAReplication(desired, account))
                .toList();
        wanted.stream().filter(account -> !taken.contains(account)).forEach(account -> attach(desired, account, true));
        if (!taken.isEmpty()) {
            throw new KubernetesClientException("a replication sets the imagePullSecrets of ServiceAccount "
                    + taken.get(0) + "; list the Secret there, or leave the account out here");
        }
        return true;
    }

    void removeAll(RegistryTarget target) {
        of(target).forEach(this::remove);
    }

    private void remove(Secret secret) {
        attachedTo(secret).forEach(account -> attach(secret, account, false));
        new Applier<>(client, secrets, Secret::getData).delete(secret);
    }

    /** The list is atomic, so an apply would wipe others' entries. The version keeps a concurrent change from being lost. */
    private void attach(Secret secret, String name, boolean attached) {
        var entry = new LocalObjectReference(secret.getMetadata().getName());
        accounts.get(secret.getMetadata().getNamespace(), name)
                .filter(account -> account.getImagePullSecrets().contains(entry) != attached)
                .ifPresent(account -> {
                    var entries = new ArrayList<>(account.getImagePullSecrets());
                    entries.removeIf(entry::equals);
                    if (attached) {
                        entries.add(entry);
                    }
                    var patch = Map.of(
                            "metadata",
                            Map.of("resourceVersion", account.getMetadata().getResourceVersion()),
                            "imagePullSecrets",
                            entries);
                    accounts.remember(Patches.merge(client, account, patch));
                });
    }

    /** Then each would undo the other's write, for ever. */
    private boolean isSetByAReplication(Secret secret, String name) {
        String namespace = secret.getMetadata().getNamespace();
        return accounts
                .get(namespace, name)
                .filter(account -> account.getMetadata().getLabels().containsKey(Keys.MANAGED_BY)
                        && !Owned.isMarked(account)
                        && !account.getImagePullSecrets()
                                .contains(new LocalObjectReference(
                                        secret.getMetadata().getName())))
                .stream()
                .flatMap(
                        account -> SERVICE_ACCOUNTS
                                .in(metadataClient)
                                .inNamespace(namespace)
                                .withField("metadata.name", name)
                                .list()
                                .getItems()
                                .stream())
                .flatMap(account -> account.getMetadata().getManagedFields().stream())
                .anyMatch(entry -> entry.getManager().startsWith(Patches.MANAGER + "/")
                        && Json.write(entry.getFieldsV1()).contains("f:imagePullSecrets"));
    }

    private Stream<Secret> of(RegistryTarget target) {
        return secrets.inNamespace(target.namespace()).stream()
                .filter(secret -> targetOf(secret).equals(Optional.of(target.name())));
    }

    private static Stream<String> attachedTo(Secret secret) {
        return Rules.lines(secret.getMetadata().getAnnotations(), ACCOUNTS).stream();
    }

    private static Secret secret(RegistryTarget target, Delivery delivery, Optional<Secret> live) {
        ObjectMeta metadata = live.map(secret -> secret.getMetadata().edit().build())
                .orElseGet(() -> Owned.named(target.secretName()));
        metadata.setNamespace(target.namespace());
        Map<String, String> annotations = metadata.getAnnotations();
        annotations.keySet().removeAll(Set.of(SOURCES, ACCOUNTS));
        annotations.put(TARGET, target.name());
        Rules.putLines(annotations, ACCOUNTS, target.getSpec().serviceAccounts());
        Rules.putLines(
                annotations,
                SOURCES,
                delivery.sources().entrySet().stream()
                        .map(host -> host.getKey() + " " + String.join(" ", host.getValue()))
                        .toList());

        var secret = new Secret();
        secret.setMetadata(metadata);
        secret.setType("kubernetes.io/dockerconfigjson");
        secret.setData(Map.of(DockerConfig.KEY, DockerConfig.write(delivery.credentials())));
        return secret;
    }
}
