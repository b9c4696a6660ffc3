package io.shadowheap.simulator.trace;

import io.shadowheap.simulator.rules.HeapFlags;

/**
 * The watched JVM, and how it is watched.
 *
 * @param capture {@code sites} or {@code jvm}: the capture that really runs
 * @param attached whether the agent came after the application had started
 * @param followsLifetimes false where deaths cannot be seen, which leaves only allocation figures
 * @param startedEpochMillis when the agent started; all other times count from here
 * @param resumed whether the trace has lost its beginning, and starts at a later tick instead
 */
public record Subject(
        String application,
        long pid,
        String javaVersion,
        HeapFlags flags,
        String capture,
        boolean attached,
        boolean followsLifetimes,
        long startedEpochMillis,
        boolean resumed) {
    /** For a trace that is whole. */
    public Subject(
            String application,
            long pid,
            String javaVersion,
            HeapFlags flags,
            String capture,
            boolean attached,
            boolean followsLifetimes,
            long startedEpochMillis) {
        this(application, pid, javaVersion, flags, capture, attached, followsLifetimes, startedEpochMillis, false);
    }

    /** For what is left of the trace from this time on. */
    public Subject resumedAt(long millis) {
        return new Subject(
                application,
                pid,
                javaVersion,
                flags,
                capture,
                attached,
                followsLifetimes,
                startedEpochMillis + millis,
                true);
    }

    /** Whether the application's own objects were on the heap when the trace began. */
    public boolean beginsLate() {
        return attached || resumed;
    }

    /** Hooks that come late miss the methods that are running by then, so the model lacks some of its input. */
    public boolean missesRunningMethods() {
        return attached && capture.equals("sites");
    }

    public boolean isMirrored() {
        return followsLifetimes && flags.collector().isMirrored();
    }
}
