package dev.tenantry.gateway;

import com.fasterxml.jackson.databind.JsonNode;
import dev.tenantry.runtime.kubeconfig.Kubeconfig;
import dev.tenantry.testing.Yaml;
import java.util.Map;

/** The two ways to run a gateway, both inside this JVM. */
public enum Way {
    LOCAL {
        @Override
        public Entrance open(Account account) {
            var gateway = LocalGateway.start(
                    () -> Kubeconfig.load(account.kubeconfig(), Map.of()).connect());
            JsonNode written = Yaml.parse(gateway.kubeconfig("test"));
            return new Entrance(
                    written.at("/clusters/0/cluster/server").asText(),
                    written.at("/clusters/0/cluster/certificate-authority-data").asText(),
                    written.at("/users/0/user/token").asText(),
                    gateway::close);
        }
    },

    SHARED {
        @Override
        public Entrance open(Account account) {
            return SharedReplica.common().entrance(account.token());
        }
    };

    public abstract Entrance open(Account account);
}
