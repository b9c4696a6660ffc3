package io.shadowheap.simulator.trace;

/**
 * A followed object.
 *
 * @param id rises from one sample to the next
 * @param weightBytes the allocated bytes that it stands for
 * @param birthBytes all bytes allocated until then, its own included
 */
public record Sample(long id, int origin, long sizeBytes, long weightBytes, long birthBytes) {}
