package io.shadowheap.agent.support;

/** Recognises a host that is out of heap. Nothing here allocates. */
public final class FullHeap {
    private static final long ROOM_BYTES = 16 << 20;
    private static final int ROOM_SHARE = 16;

    /** What JMX throws in place of an OutOfMemoryError. */
    private static final String MASK = "Memory Pool not found";

    private FullHeap() {}

    /**
     * Whether it is unsafe to run code for the first time. A class whose initialiser runs out of memory stays broken,
     * and one of the JDK's is then broken for the host too.
     */
    public static boolean isNear() {
        Runtime runtime = Runtime.getRuntime();
        long freeBytes = runtime.maxMemory() - runtime.totalMemory() + runtime.freeMemory();
        return freeBytes < Math.min(ROOM_BYTES, runtime.maxMemory() / ROOM_SHARE);
    }

    public static boolean caused(Throwable failure) {
        return failure instanceof OutOfMemoryError
                || failure.getCause() instanceof OutOfMemoryError
                || (failure instanceof InternalError && MASK.equals(failure.getMessage()));
    }
}
