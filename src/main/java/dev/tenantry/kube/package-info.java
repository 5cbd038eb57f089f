/** Reading from and writing to Kubernetes: caches, queues, the applier and the status writer. */
@NullMarked
package dev.tenantry.kube;

import org.jspecify.annotations.NullMarked;
