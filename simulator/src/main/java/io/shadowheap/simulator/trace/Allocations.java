package io.shadowheap.simulator.trace;

/**
 * Some samples of one origin.
 *
 * @param bytes their weights, summed
 */
public record Allocations(int origin, int samples, long bytes) {}
