package io.shadowheap.simulator.sites;

/**
 * A class allocated under one call stack.
 *
 * @param stack its id in {@link CallStacks}
 */
public record Origin(Site site, int stack, Tally tally) {}
