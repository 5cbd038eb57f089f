/** A Tenant's {@code objectMetadata}: labels and annotations on what is made in its namespaces. */
@NullMarked
package dev.tenantry.operator.objectmetadata;

import org.jspecify.annotations.NullMarked;
