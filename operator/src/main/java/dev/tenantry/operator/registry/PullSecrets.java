package dev.tenantry.operator.registry;

import static java.net.HttpURLConnection.HTTP_CONFLICT;
import static java.util.stream.Collectors.toMap;

import dev.tenantry.api.Json;
import dev.tenantry.api.Keys;
import dev.tenantry.api.RegistryTarget;
import dev.tenantry.common.ObjectKey;
import dev.tenantry.common.Owned;
import dev.tenantry.model.admission.Rules;
import dev.tenantry.model.registry.Delivery;
import dev.tenantry.model.registry.DockerConfig;
import dev.tenantry.runtime.Platform;
import dev.tenantry.runtime.cache.Applier;
import dev.tenantry.runtime.cache.Cache;
import dev.tenantry.runtime.cache.OwnWrites;
import dev.tenantry.runtime.cache.Store;
import io.fabric8.kubernetes.api.model.ObjectMeta;
import io.fabric8.kubernetes.api.model.Secret;
import io.fabric8.kubernetes.api.model.ServiceAccount;
import io.fabric8.kubernetes.client.KubernetesClientException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Writes a target's Secret, and its entries on ServiceAccounts. The Secret itself records both, so no status is needed. */
final class PullSecrets {
    private static final String TARGET = "registry." + Keys.GROUP + "/target";
    private static final String SOURCES = "registry." + Keys.GROUP + "/sources";
    private static final String ACCOUNTS = "registry." + Keys.GROUP + "/service-accounts";

    private static final String CRDS = "registry." + Keys.GROUP + "/crds";

    /** {@code crds} has, for each binding, the UIDs of the CRDs that it rests on. */
    record Contents(Delivery delivery, Map<String, Map<String, String>> crds) {}

    private record RecordedCrds(Map<String, Map<String, String>> bindings) {}

    private final Cache<Secret> secrets;
    private final OwnWrites<Secret> updates;
    private final Accounts accounts;

    PullSecrets(Platform platform) {

        secrets = platform.caches().owned(Secret.class);
        updates = new OwnWrites<>(secrets);
        accounts = new Accounts(platform);
    }

    /** Calls back with the key of each target whose Secret has changed, but for the updates that were made here. */
    void onDrift(Consumer<String> listener) {
        updates.onNews(Store.Listener.ofEachState(secret -> targetOf(secret)
                .map(target -> ObjectKey.keyOf(secret.getMetadata().getNamespace(), target))
                .ifPresent(listener)));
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

    Map<String, Map<String, String>> crds(RegistryTarget target) {
        return of(target)
                .findFirst()
                .map(secret -> secret.getMetadata().getAnnotations().get(CRDS))
                .map(json -> Json.read(json, RecordedCrds.class).bindings())
                .orElse(Map.of());
    }

    /** Returns false, having delivered nothing, if the name is taken by a Secret that is not this target's. */
    boolean deliver(RegistryTarget target, Contents contents) {
        String name = target.secretName();
        List<String> wanted = target.getSpec().serviceAccounts();
        of(target)
                .filter(secret -> !secret.getMetadata().getName().equals(name))
                .forEach(this::remove);
        Optional<Secret> live = of(target)
                .filter(secret -> secret.getMetadata().getName().equals(name))
                .findFirst();
        live.ifPresent(secret -> detachAllBut(wanted, secret));
        if (live.isPresent()) {
            update(live.get(), secret(target, contents, live, wanted));
        } else if (!create(secret(target, contents, live, wanted))) {
            return false;
        }
        attach(target.namespace(), wanted, name);
        return true;
    }

    /** Makes no Secret, and touches no ServiceAccount. */
    void onlyUpdate(RegistryTarget target, Contents contents) {
        of(target).forEach(live -> update(live, secret(target, contents, Optional.of(live), attachedTo(live))));
    }

    void removeAll(RegistryTarget target) {
        of(target).forEach(this::remove);
    }

    private boolean create(Secret desired) {
        try {
            secrets.create(desired);
            return true;
        } catch (KubernetesClientException e) {
            if (e.getCode() != HTTP_CONFLICT) {
                throw e;
            }
            return false;
        }
    }

    private void update(Secret live, Secret desired) {
        // The release that did not write this annotation took the accounts' lists over.
        if (!live.getMetadata().getAnnotations().containsKey(CRDS)) {
            accounts.named(live.getMetadata().getNamespace(), attachedTo(live)).forEach(accounts::disown);
        }
        if (!desired.equals(live)) {
            updates.expect(secrets.update(desired));
        }
    }

    private void remove(Secret secret) {
        detachAllBut(List.of(), secret);
        new Applier<>(secrets, Secret::getData).delete(secret);
    }

    private void detachAllBut(List<String> wanted, Secret secret) {
        accounts.named(secret.getMetadata().getNamespace(), attachedTo(secret)).stream()
                .filter(account ->
                        !Accounts.covers(wanted, account.getMetadata().getName()))
                .forEach(
                        account -> accounts.attach(account, secret.getMetadata().getName(), false));
    }

    private void attach(String namespace, List<String> wanted, String secret) {
        var obstacles = new TreeMap<String, String>();
        for (ServiceAccount account : accounts.named(namespace, wanted)) {
            String name = account.getMetadata().getName();
            if (Accounts.isOverfull(account, secret)) {
                obstacles.put(
                        name,
                        "ServiceAccount " + name + " has no room for it: Tenantry handles at most "
                                + Accounts.MAX_PULL_SECRETS + " imagePullSecrets, with valid names");
            } else if (accounts.isSetByAReplication(account, secret)) {
                obstacles.put(
                        name,
                        "a replication sets the imagePullSecrets of ServiceAccount " + name
                                + "; list the Secret there, or leave the account out here");
            } else {
                accounts.attach(account, secret, true);
            }
        }
        obstacles.keySet().retainAll(wanted); // "*" passes them over.
        if (!obstacles.isEmpty()) {
            throw new KubernetesClientException(obstacles.firstEntry().getValue());
        }
    }

    private Stream<Secret> of(RegistryTarget target) {
        return secrets.inNamespace(target.namespace()).stream()
                .filter(secret -> targetOf(secret).equals(Optional.of(target.name())));
    }

    static List<String> attachedTo(Secret secret) {
        return Rules.lines(secret.getMetadata().getAnnotations(), ACCOUNTS);
    }

    private static Secret secret(
            RegistryTarget target, Contents contents, Optional<Secret> live, List<String> accounts) {
        Delivery delivery = contents.delivery();
        ObjectMeta metadata = live.map(secret -> secret.getMetadata().edit().build())
                .orElseGet(() -> Owned.named(target.secretName()));
        metadata.setNamespace(target.namespace());
        Map<String, String> annotations = metadata.getAnnotations();
        annotations.keySet().removeAll(Set.of(SOURCES, ACCOUNTS));
        annotations.put(TARGET, target.name());
        annotations.put(CRDS, Json.write(new RecordedCrds(contents.crds())));
        Rules.putLines(annotations, ACCOUNTS, accounts);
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
