package dev.tenantry.gateway.list;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tenantry.common.Hashes;
import dev.tenantry.gateway.http.StatusException;
import java.util.Base64;

/**
 * Where the next page starts: in this namespace, after {@code skip} items of what the API server's own token leads to.
 * It is no secret and grants nothing, so any replica can read it. Its checksum keeps a damaged one, or another
 * list's, from giving a short list.
 */
record ContinueToken(long version, String namespace, String inner, long skip) {
    static final ContinueToken START = new ContinueToken(0, "", "", 0);

    static ContinueToken parse(String text, String question) {
        if (text.isEmpty()) {
            return START;
        }
        try {
            String[] parts = new String(Base64.getUrlDecoder().decode(text), UTF_8).split(" ", -1);
            var token = new ContinueToken(Long.parseLong(parts[0]), parts[1], parts[2], Long.parseLong(parts[3]));
            if (token.write(question).equals(text)) {
                return token;
            }
        } catch (IllegalArgumentException | IndexOutOfBoundsException e) {
            // Refused below, like one with a wrong checksum.
        }
        throw StatusException.badRequest("the continue token is not one that the gateway gave out for this list");
    }

    String write(String question) {
        String fields = version + " " + namespace + " " + inner + " " + skip;
        return Base64.getUrlEncoder()
                .withoutPadding()
                .encodeToString((fields + " " + Hashes.of(fields + question).substring(0, 16)).getBytes(UTF_8));
    }
}
