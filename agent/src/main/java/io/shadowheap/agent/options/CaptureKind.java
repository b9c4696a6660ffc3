package io.shadowheap.agent.options;

/** How allocations are seen. */
public enum CaptureKind {
    /** A hook at every allocation site. */
    SITES,
    /** The JVM's own allocation sampler; no bytecode changes. */
    JVM
}
