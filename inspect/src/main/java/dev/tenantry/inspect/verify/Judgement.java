package dev.tenantry.inspect.verify;

import com.fasterxml.jackson.annotation.JsonProperty;

/** How a check ended, from best to worst. */
public enum Judgement {
    @JsonProperty("passed")
    PASSED,
    @JsonProperty("notProven")
    NOT_PROVEN,
    @JsonProperty("failed")
    FAILED
}
