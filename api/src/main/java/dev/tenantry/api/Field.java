package dev.tenantry.api;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** A field of a custom resource: what {@code kubectl explain} says of it, and what the schema demands. */
@Retention(RetentionPolicy.RUNTIME)
@Target({ElementType.RECORD_COMPONENT, ElementType.PARAMETER})
public @interface Field {
    /** The description. */
    String value();

    boolean required() default false;

    /** The default, in YAML. */
    String byDefault() default "";

    /** The fewest entries of a list or map, or the least value of a number. */
    int min() default 0;

    /** The most entries of a list or map, or the greatest value of a number. */
    int max() default 0;

    /** The form of a string, or of the strings in a list or map. */
    Form form() default Form.TEXT;

    /** The form of a map's keys. */
    Form keys() default Form.TEXT;

    /** The fields that identify an entry of a list. */
    String[] identifiedBy() default {};

    /** Whether a Tenant has it, and a TenantClass does not. */
    boolean notInClasses() default false;
}
