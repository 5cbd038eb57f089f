package dev.tenantry.model.registry;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tenantry.testing.Yaml;
import java.util.Base64;
import java.util.Map;
import java.util.function.IntFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DockerConfigTest {
    private static final Credential LOGIN = new Credential("robot", "p:w");
    private static final String AUTH = encode("robot:p:w");

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            r.example.com      | .dockerconfigjson | {auths: {r.example.com: {username: robot, password: 'p:w', auth: AUTH}, other.io: {auth: eDp5}}}
            r.example.com      | .dockerconfigjson | {auths: {'https://R.Example.com/v1/': {auth: AUTH}}, credsStore: desktop}
            R.example.com      | .dockerconfigjson | {auths: {'r.example.com:443': {username: robot, password: 'p:w'}}}
            r.example.com:5000 | .dockerconfigjson | {auths: {r.example.com: {auth: eDp5}, 'http://r.example.com:5000': {auth: AUTH}}}
            r.example.com      | .dockerconfigjson | {auths: {r.example.com/team: {auth: eDp5}, r.example.com/v2/: {auth: AUTH}}}
            r.example.com      | .dockerconfigjson | {auths: {r.example.com/team: {auth: AUTH}}}
            docker.io          | .dockerconfigjson | {auths: {'https://index.docker.io/v1/': {auth: AUTH}, 'https://index.docker.io/v1/access-token': {auth: eDp5}}}
            index.docker.io    | config.json       | {auths: {registry-1.docker.io: {auth: AUTH}}}
            r.example.com      | .dockercfg        | {r.example.com: {auth: AUTH, email: a@example.com}}
            """)
    void filesAsPeopleMakeThemGiveTheSameCredential(String host, String key, String file) {
        String json = Yaml.parse(file.replace("AUTH", AUTH)).toPrettyString();
        assertThat(DockerConfig.read(Map.of(key, encode(json)), host)).isEqualTo(LOGIN);
        assertThat(DockerConfig.read(Map.of(key, encode("\uFEFF" + json.replace("\n", "\r\n"))), host))
                .isEqualTo(LOGIN);
    }

    @Test
    void aLoginMayBeAsLongAsTheLimit() {
        IntFunction<Credential> read = length ->
                DockerConfig.read(Map.of("username", encode("u"), "password", encode("p".repeat(length - 1))), "a");

        assertThat(read.apply(16_384).password()).hasSize(16_383);
        assertThatThrownBy(() -> read.apply(16_385)).hasMessageContaining("more than 16384 characters");
    }

    @Test
    void basicAuthAndEchoedValuesLoseTheirLineBreak() {
        assertThat(DockerConfig.read(Map.of("username", encode("robot\n"), "password", encode("p:w\r\n")), "a"))
                .isEqualTo(LOGIN);
        assertThat(DockerConfig.read(
                        Map.of(
                                DockerConfig.KEY,
                                encode("{\"auths\": {\"a\": {\"auth\": \"" + encode("robot:p:w\n") + "\"}}}")),
                        "a"))
                .isEqualTo(LOGIN);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            only names a credential helper | {"auths": {"a.io": {}}, "credsStore": "hunter2"}
            only names a credential helper | {"credHelpers": {"a.io": "hunter2"}}
            no username and password       | {"auths": {"b.io": {"username": "x", "password": "hunter2"}, "a.io.evil": {"auth": "eDp5"}}}
            no username and password       | {"credHelpers": {"b.io": "hunter2"}}
            several different credentials  | {"auths": {"a.io": {"auth": "eDp5"}, "https://a.io": {"username": "x", "password": "hunter2"}}}
            not the base64 of              | {"auths": {"a.io": {"auth": "aHVudGVyMg=="}}}
            not hold valid JSON            | {"auths": hunter2
            """)
    void whatCannotBeUsedSaysWhyAndQuotesNothing(String message, String file) {
        assertThatThrownBy(() -> DockerConfig.read(Map.of(DockerConfig.KEY, encode(file)), "a.io"))
                .hasMessageContaining(message)
                .hasMessageNotContaining("hunter2")
                .hasNoCause();
    }

    private static String encode(String text) {
        return Base64.getEncoder().encodeToString(text.getBytes(UTF_8));
    }
}
