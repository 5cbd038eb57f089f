package dev.tenantry.inspect.verify;

/** What a check is about. */
public enum Area {
    access,
    admission,
    network,
    quota
}
