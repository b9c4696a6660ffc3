package io.shadowheap.simulator.trace;

/**
 * What a collector decided from its pause times, which no model can predict. Each is 0 where unknown.
 *
 * @param nextTenuringThreshold Parallel's adaptive threshold after this collection
 * @param survivorCapacityBytes G1's cap on survivor regions in this collection
 */
public record Policy(int nextTenuringThreshold, long survivorCapacityBytes) {
    public static final Policy UNKNOWN = new Policy(0, 0);
}
