package dev.tenantry.inspect.verify;

import org.jspecify.annotations.Nullable;

/** Asks the API server whether someone holds a right that they should not, in a namespace or in all. */
interface Authorizer {
    /** {@code verdict} is FAILED if they hold it, and NOT_PROVEN if the question was not answered. */
    record Decision(Judgement verdict, String reason) {}

    Decision review(Actor actor, Right right, @Nullable String namespace);
}
