package dev.tenantry.testing;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import org.junit.jupiter.api.extension.ConditionEvaluationResult;
import org.junit.jupiter.api.extension.ExecutionCondition;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.extension.ExtensionContext;

/** For a test class that needs a cluster to itself for long. It runs with {@code -Dslow}, as in CI, or when it is picked by name. */
@ExtendWith(Slow.Wanted.class)
@Target(ElementType.TYPE)
@Retention(RetentionPolicy.RUNTIME)
public @interface Slow {
    final class Wanted implements ExecutionCondition {
        @Override
        public ConditionEvaluationResult evaluateExecutionCondition(ExtensionContext context) {
            if (System.getProperty("slow") != null || System.getProperty("it.test") != null) {
                return ConditionEvaluationResult.enabled("asked for");
            }
            String why = "SKIPPED: " + context.getDisplayName() + " runs only with -Dslow";
            System.err.println("\n*** " + why + " ***\n");
            return ConditionEvaluationResult.disabled(why);
        }
    }
}
