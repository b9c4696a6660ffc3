package io.shadowheap.agent.cli;

import io.shadowheap.simulator.rules.Sizes;

/**
 * Keeps a long job's memory near what it needs. Left alone, the JVM sizes its heap by the machine and fills it with
 * garbage; a jar cannot set -Xmx, but a full collection shrinks the heap.
 */
final class HeapTrimmer {
    private static final long ALLOWANCE_BYTES = 64 * Sizes.MIB;

    private final Runtime runtime = Runtime.getRuntime();
    private long limitBytes = ALLOWANCE_BYTES;

    /** Cheap unless there is something to do. */
    void trim() {
        if (usedBytes() > limitBytes) {
            System.gc();
            limitBytes = Math.max(ALLOWANCE_BYTES, 2 * usedBytes());
        }
    }

    private long usedBytes() {
        return runtime.totalMemory() - runtime.freeMemory();
    }
}
