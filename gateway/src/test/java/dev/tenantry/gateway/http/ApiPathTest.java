package dev.tenantry.gateway.http;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ApiPathTest {
    @ParameterizedTest
    @CsvSource({
        "/api/v1/pods, true, ''",
        "/api/v1/watch/pods/, true, ''",
        "/apis/apps/v1/deployments, true, ''",
        "/api/v1/namespaces, true, ''",
        "/api/v1/namespaces/a, false, a",
        "/api/v1/namespaces/a/status, false, ''",
        "/api/v1/namespaces/a/pods, false, a",
        "/api/v1/namespaces/a/pods/p/proxy/x/y, false, a",
        "/api/v1/namespaces/%2e%2e, false, ''",
        "/apis/example.com/v1/namespaces/a, false, ''",
        "/api/v1/nodes/n, false, ''"
    })
    void itTellsWhatAPathAddresses(String path, boolean everything, String home) {
        ApiPath parsed = ApiPath.parse(path).orElseThrow();
        assertThat(parsed.isEverything()).isEqualTo(everything);
        assertThat(parsed.home().orElse("")).isEqualTo(home);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"/", "/version", "/api/v1", "/apis/apps/v1", "//api/v1/pods", "/api/v1/../pods", "/api/v1/p%6fds"
            })
    void anyOtherIsLeftToTheApiServer(String path) {
        assertThat(ApiPath.parse(path)).isEmpty();
    }
}
