package io.shadowheap.agent.capture;

/** Turns a Poisson sample by bytes back into bytes. */
public final class Weights {
    private Weights() {}

    /** The bytes that a sampled object stands for: its size over its chance of being sampled. */
    public static double bytes(long sizeBytes, long intervalBytes) {
        if (intervalBytes == Capture.EVERY_OBJECT) {
            return (double) sizeBytes;
        }
        return sizeBytes / -Math.expm1(-(double) sizeBytes / intervalBytes);
    }
}
