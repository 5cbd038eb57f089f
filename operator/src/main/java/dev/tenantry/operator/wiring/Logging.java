package dev.tenantry.operator.wiring;

import ch.qos.logback.classic.Logger;
import org.slf4j.LoggerFactory;

/** Logs are off for commands, and one JSON object to a line for the operator. See {@code logback.xml}. */
public final class Logging {
    public enum Level {
        debug,
        info,
        warn,
        error
    }

    private Logging() {}

    public static void switchOn(Level level) {
        logger(Logger.ROOT_LOGGER_NAME).setLevel(ch.qos.logback.classic.Level.WARN);
        logger("io.fabric8.kubernetes.client.dsl.internal.VersionUsageUtils")
                .setLevel(ch.qos.logback.classic.Level.OFF);
        logger("dev.tenantry").setLevel(ch.qos.logback.classic.Level.toLevel(level.name()));
    }

    private static Logger logger(String name) {
        return (Logger) LoggerFactory.getLogger(name);
    }
}
