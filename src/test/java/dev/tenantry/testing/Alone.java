package dev.tenantry.testing;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import java.util.List;
import org.junit.jupiter.api.extension.BeforeAllCallback;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.parallel.Isolated;

/** For a test class that disturbs the whole cluster. */
@Isolated
@ExtendWith(Alone.Sweep.class)
@Target(ElementType.TYPE)
@Retention(RetentionPolicy.RUNTIME)
public @interface Alone {
    /** Each restart and platform-wide change would otherwise pay for the hundreds of tenants that other tests left. */
    final class Sweep implements BeforeAllCallback {
        @Override
        public void beforeAll(ExtensionContext context) {
            for (String kind : List.of("tenantresources", "globaltenantresources", "tenantpolicies", "tenants")) {
                // What is protected from deletion stays, and does no harm.
                Cluster.CLUSTER
                        .controlPlane()
                        .kubectl("", "delete", kind + ".tenantry.dev", "--all", "--all-namespaces", "--wait=false");
            }
        }
    }
}
