package dev.tenantry.operator.replication;

import com.github.benmanes.caffeine.cache.Caffeine;
import dev.tenantry.api.Json;
import dev.tenantry.api.ResourceBlock;
import dev.tenantry.api.TenantResource;
import dev.tenantry.common.Failures;
import dev.tenantry.common.Outcome;
import dev.tenantry.model.replication.Replication;
import dev.tenantry.model.replication.Sizes;
import dev.tenantry.model.replication.Stopped;
import dev.tenantry.runtime.cache.Cache;
import dev.tenantry.runtime.cache.Caches;
import dev.tenantry.runtime.cache.Remote;
import dev.tenantry.runtime.client.Digest;
import dev.tenantry.template.Template;
import io.fabric8.kubernetes.client.KubernetesClientException;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Replications' blocks and parsed templates. Tenants decide how many and how large those are, so they share a fixed
 * amount of memory, and what has been dropped is read again.
 */
final class Blueprints {
    private static final int MAX_SIZE = 4 << 20;
    private static final int MAX_TOKENS = 200_000;

    /** A parsed template takes about this many times the memory of a spec of its length. */
    private static final int PARSED = 4;

    private static final Digest SPEC = Digest.EVERYTHING
            .onlyKeys("", Set.of("metadata", "spec")::contains)
            .onlyKeys("metadata", Set.of("uid", "generation")::contains)
            .atMost(MAX_TOKENS);

    private record Blocks(List<ResourceBlock> list, int size) {}

    private final Remote<TenantResource> remote;
    private final Map<Object, Blocks> blocks = Caffeine.newBuilder()
            .maximumWeight(MAX_SIZE)
            .weigher((Object key, Blocks found) -> found.size())
            .build()
            .asMap();
    private final Map<String, Template> templates = Caffeine.newBuilder()
            .maximumWeight(MAX_SIZE)
            .weigher((String source, Template parsed) -> PARSED * source.length())
            .build()
            .asMap();

    Blueprints(Caches caches) {
        remote = caches.all(TenantResource.class).remote();
    }

    List<ResourceBlock> blocksOf(Replication replication) {
        if (!(replication.owner() instanceof TenantResource resource)) {
            return replication.blocks();
        }
        Blocks known = blocks.get(Cache.specOf(resource));
        if (known == null) {
            known = read(resource);
            blocks.put(Cache.specOf(resource), known);
        }
        return known.list();
    }

    Template template(String source) {
        return templates.computeIfAbsent(source, Template::parse);
    }

    private Blocks read(TenantResource cached) {
        TenantResource whole;
        try {
            whole = remote.read(cached, SPEC);
        } catch (Digest.TooLarge e) {
            throw Stopped.terminal(
                    "TooLarge", "a TenantResource has at most " + MAX_TOKENS + " keys, values and brackets");
        } catch (IllegalArgumentException e) {
            throw Stopped.terminal("InvalidSpec", Failures.describe(e));
        } catch (KubernetesClientException e) {
            throw new Stopped(Outcome.retrying("SourceUnreadable", Failures.describe(e)));
        }
        if (!Cache.specOf(whole).equals(Cache.specOf(cached))) {
            throw new Overtaken();
        }
        List<ResourceBlock> list = whole.readableSpec()
                .orElseThrow(() ->
                        Stopped.terminal("InvalidSpec", whole.specProblem().orElseThrow()))
                .resources();
        return new Blocks(list, (int) Sizes.of(Json.MAPPER.valueToTree(list)));
    }
}
