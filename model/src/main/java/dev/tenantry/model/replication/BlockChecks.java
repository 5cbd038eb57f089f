package dev.tenantry.model.replication;

import dev.tenantry.api.ResourceBlock;
import dev.tenantry.api.Selector;
import dev.tenantry.model.tenant.ResolvedTenant;
import dev.tenantry.template.Template;
import dev.tenantry.template.TemplateException;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What can be told of a replication's blocks as they are written. Each message starts with its path. */
public record BlockChecks(List<ResourceBlock> blocks) {
    public Stream<String> unparsableTemplates() {
        return IntStream.range(0, blocks.size())
                .boxed()
                .flatMap(i -> IntStream.range(0, blocks.get(i).generators().size())
                        .boxed()
                        .flatMap(j -> {
                            try {
                                Template.parse(blocks.get(i).generators().get(j).template());
                                return Stream.empty();
                            } catch (TemplateException e) {
                                return Stream.of(
                                        "spec.resources[" + i + "].generators[" + j + "].template: " + e.getMessage());
                            }
                        }));
    }

    /** For a GlobalTenantResource. */
    public Stream<String> openSources() {
        return IntStream.range(0, blocks.size())
                .filter(i -> blocks.get(i).namespacedItems().stream().anyMatch(source -> source.namespace() == null))
                .mapToObj(i -> "spec.resources[" + i
                        + "].namespacedItems: without a namespace, any tenant can supply the objects to copy");
    }

    public static Optional<String> selectsNobody(Selector wanted, List<ResolvedTenant> tenants) {
        return Optional.of("spec.tenantSelector matches no Tenant; it goes by the labels of the Tenant objects")
                .filter(any -> wanted.requirements().findAny().isPresent()
                        && tenants.stream()
                                .noneMatch(tenant ->
                                        wanted.matches(tenant.metadata().getLabels())));
    }
}
