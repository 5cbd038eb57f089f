package dev.tenantry.inspect.verify;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tenantry.testing.Ref;
import dev.tenantry.testing.Yaml;
import io.fabric8.kubernetes.api.model.ResourceQuota;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The budget is 4Gi, of which the first namespace holds 3Gi. */
class QuotaCheckTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            1024Mi | 1Gi | 1Gi | PASSED | hold 4Gi and use 3Gi of a budget of 4Gi
            1536Mi | 1Gi | 0   | FAILED | hold 4.5Gi and use 2Gi of a budget of 4Gi memory (a 3Gi, a2 1.5Gi)
            1Gi    | 2Gi | 0   | FAILED | hold 5Gi
            1Gi    | 1Gi | 3Gi | FAILED | hold 6Gi and use 5Gi
            """)
    void aNamespaceHoldsTheLargestOfItsThreeFigures(
            String spec, String status, String used, Judgement verdict, String message) {
        Finding budget = run(slice("a2", spec, status, used)).get(1);
        assertThat(budget.verdict()).isEqualTo(verdict);
        assertThat(budget.message()).contains(message);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {spec: {hard: {pods: '1'}}}                          | does not limit memory
            {spec: {hard: {memory: 1Gi}}}                        | has no status for memory
            {spec: {hard: {memory: 1Gi}, scopes: [Terminating]}} | has scopes
            {spec: {hard: {memory: 3073Mi}}}                     | allows memory 3073Mi, where namespaceQuota allows 3Gi
            """)
    void aSliceThatDoesNotBindFails(String fields, String message) {
        Finding slices = run(Yaml.parse(
                        Ref.in("a2", "ResourceQuota", Snapshot.SLICE)
                                .with(fields)
                                .toString(),
                        ResourceQuota.class))
                .get(0);
        assertThat(slices.verdict()).isEqualTo(Judgement.FAILED);
        assertThat(slices.message()).contains("ResourceQuota a2/tenantry-quota " + message);
    }

    private static List<Finding> run(ResourceQuota second) {
        Tenancy tenancy = new World()
                .tenant("a", "{quota: {hard: {memory: 4Gi}}, namespaceQuota: {hard: {memory: 3Gi}}}")
                .namespace("a", "a2", "")
                .snapshot()
                .tenancy();
        return QuotaCheck.run(
                tenancy.tenants().get(0),
                tenancy.namespacesOf("a"),
                Map.of("a", slice("a", "3Gi", "3Gi", "2Gi"), "a2", second));
    }

    private static ResourceQuota slice(String namespace, String spec, String status, String used) {
        return Yaml.parse(
                "{metadata: {namespace: %s}, spec: {hard: {memory: '%s'}}, status: {hard: {memory: '%s'}, used: {memory: '%s'}}}"
                        .formatted(namespace, spec, status, used),
                ResourceQuota.class);
    }
}
