package dev.tenantry.inspect.verify;

import java.util.Comparator;
import java.util.stream.Stream;

/** A verdict as people are shown it, from best to worst. Each has a sign and words, so none needs colour. */
public enum Standing {
    PASSED("✓", "passed"),
    INTENDED("○", "passed, by intent"),
    NOT_PROVEN("?", "not proven"),
    FAILED("✗", "failed");

    public final String sign;
    public final String words;

    Standing(String sign, String words) {
        this.sign = sign;
        this.words = words;
    }

    public static Standing of(Judgement verdict) {
        return switch (verdict) {
            case PASSED -> PASSED;
            case NOT_PROVEN -> NOT_PROVEN;
            case FAILED -> FAILED;
        };
    }

    static Standing worst(Stream<Finding> findings) {
        return findings.map(Finding::standing).max(Comparator.naturalOrder()).orElse(PASSED);
    }
}
