package dev.tenantry.gateway;

import static dev.tenantry.testing.Eventually.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.tenantry.api.Json;
import dev.tenantry.testing.Corpus;
import java.nio.file.Path;
import java.util.List;

/** Has the API server log what the gateways' callers and the gateway's own account do. */
public record AuditTrail(Path policy, Path log) {
    private static final String OWN = "system:serviceaccount:tenantry-system:tenantry-gateway";

    public static AuditTrail prepare() {
        Path policy = Entrance.file("policy.yaml", """
                apiVersion: audit.k8s.io/v1
                kind: Policy
                rules: [{level: Metadata, userGroups: ["system:serviceaccounts:%s"]}, {level: Metadata, users: ["%s"]}]
                """.formatted(Account.HOME, OWN));
        return new AuditTrail(policy, policy.resolveSibling("audit.log"));
    }

    public String[] flags() {
        return new String[] {"--audit-policy-file=" + policy, "--audit-log-path=" + log};
    }

    /** That the account's lists in these namespaces are in its own name, and that the gateway's account only watched. */
    public void namesOnly(Account account, String... namespaces) {
        eventually(() -> {
            List<JsonNode> entries = Corpus.read(log)
                    .lines()
                    .filter(line -> line.endsWith("}}"))
                    .map(line -> Json.read(line, JsonNode.class))
                    .toList();
            assertThat(entries).noneMatch(entry -> entry.has("impersonatedUser"));
            assertThat(entries.stream()
                            .filter(entry -> entry.at("/user/username").asText().equals(OWN))
                            .map(entry -> entry.path("verb").asText() + " "
                                    + entry.at("/objectRef/resource").asText()))
                    .isNotEmpty()
                    .isSubsetOf("list rolebindings", "watch rolebindings");
            assertThat(entries.stream()
                            .filter(entry -> entry.at("/user/username")
                                            .asText()
                                            .equals(account.direct().name())
                                    && entry.path("verb").asText().equals("list"))
                            .map(entry -> entry.at("/objectRef/namespace").asText()))
                    .contains(namespaces);
        });
    }
}
