package dev.tenantry.verify;

import com.fasterxml.jackson.annotation.JsonProperty;

/** How a check ended, from best to worst. */
public enum Verdict {
    @JsonProperty("passed")
    PASSED,
    @JsonProperty("notProven")
    NOT_PROVEN,
    @JsonProperty("failed")
    FAILED
}
