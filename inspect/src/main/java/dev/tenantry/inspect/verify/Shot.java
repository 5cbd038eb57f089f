package dev.tenantry.inspect.verify;

import org.jspecify.annotations.Nullable;

/**
 * One TCP connection that a probe tries.
 *
 * @param to the party whose listener it is, if it is one
 * @param tenant whom it reaches, if anyone
 */
record Shot(
        Purpose purpose,
        Party from,
        @Nullable Party to,
        @Nullable String tenant,
        String target,
        String host,
        int port) {

    enum Purpose {
        /** To the sender's own listener, which shows that both work. */
        CONTROL("probe"),
        FORBIDDEN("probe-refused"),
        DNS("probe-dns"),
        API_SERVER("probe-api-server"),
        LINK("probe-link");

        final String check;

        Purpose(String check) {
            this.check = check;
        }
    }

    static Shot at(Purpose purpose, Party from, Party to) {
        return new Shot(purpose, from, to, to.tenant(), "a Pod in " + to.zone().name(), to.address(), Party.PORT);
    }

    /** As {@code probe.sh} takes it. */
    String argument() {
        return host + "," + port + "," + (purpose == Purpose.FORBIDDEN ? 0 : 1);
    }
}
