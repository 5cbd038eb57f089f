package dev.tenantry.operator.policy;

import dev.tenantry.common.Memo;
import dev.tenantry.common.Review;
import dev.tenantry.common.Verdict;
import dev.tenantry.common.Webhook;
import dev.tenantry.model.admission.Cel;
import dev.tenantry.model.admission.Fill;
import dev.tenantry.model.admission.Guard;
import dev.tenantry.model.policy.CompiledRules;
import dev.tenantry.model.policy.FieldFiller;
import dev.tenantry.model.policy.FillCompiler;
import dev.tenantry.model.policy.FillPlanner;
import dev.tenantry.model.policy.GuardPlanner;
import dev.tenantry.model.policy.Option;
import dev.tenantry.model.policy.Rule;
import dev.tenantry.operator.admission.AdmissionSource;
import dev.tenantry.operator.wiring.Wiring;
import dev.tenantry.runtime.Platform;
import dev.tenantry.runtime.cache.Cache;
import io.fabric8.kubernetes.api.model.Namespace;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.stream.Stream;

/** The policies and webhooks for options. They are compiled anew only when an option or a default class changes. */
final class OptionAdmission implements AdmissionSource {
    private final PolicyStore store;
    private final DefaultClasses defaultClasses;
    private final Cache<Namespace> namespaces;
    private final Memo<Guarded, List<Guard>> guards;
    private final Memo<FieldFiller, List<Webhook>> webhooks;
    private final Memo<FieldFiller, List<Fill>> fills;

    private record Guarded(SortedMap<String, Option> options, Set<String> onTrial) {}

    OptionAdmission(Wiring wiring, PolicyStore store) {
        Platform platform = wiring.platform();
        Cel cel = wiring.cel();
        this.store = store;
        defaultClasses = new DefaultClasses(platform.caches());
        namespaces = platform.caches().all(Namespace.class);
        guards = new Memo<>(
                guarded -> new GuardPlanner(cel).plan(guarded.options().values(), guarded.onTrial()));

        fills = new Memo<>(filler -> new FillCompiler(cel, filler.defaultClasses())
                .plan(filler.options().values()));
        var check = cel.webhook(
                Webhook.Phase.VALIDATING,
                OptionAdmission.class,
                "policy-webhook.yaml",
                new PolicyWebhook(platform.client(), wiring.tenants(), store, wiring.settings().danglingReferences));
        webhooks = new Memo<>(filler -> {
            var planner = new FillPlanner(cel, review -> Verdict.change(filler.fill(rulesFor(review), review)));
            return Stream.concat(
                            Stream.of(check), planner.plan(filler.options().values(), filler.defaultClasses()).stream())
                    .toList();
        });
    }

    @Override
    public List<Guard> guards() {

        return guards.get(new Guarded(options(), store.optionsOnTrial()));
    }

    @Override
    public List<Webhook> webhooks() {

        return webhooks.get(new FieldFiller(options(), defaultClasses.current()));
    }

    /** The webhooks stay beside these. They are called only if something is left to fill, so nothing falls between the two. */
    @Override
    public List<Fill> fills() {

        return fills.get(new FieldFiller(options(), defaultClasses.current()));
    }

    @Override
    public void onChange(Runnable listener) {
        defaultClasses.onChange(listener);
        store.onTrialChange(listener);
        store.lookups().onChange(listener);
        store.onTypeChange(type -> listener.run());
    }

    private SortedMap<String, Option> options() {
        store.lookups().catchUp();
        return store.options();
    }

    /** From the namespace, so that the assist fills by the very rules that the policies then judge by. */
    private List<Rule> rulesFor(Review review) {
        return Optional.ofNullable(review.namespace())
                .flatMap(namespaces::get)
                .map(namespace -> CompiledRules.read(namespace.getMetadata().getAnnotations()))
                .orElse(List.of());
    }
}
