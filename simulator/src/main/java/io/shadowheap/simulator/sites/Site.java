package io.shadowheap.simulator.sites;

/**
 * A class and the place where it is allocated.
 *
 * @param label the nearest frame outside the JDK or, on a stack with none, the innermost
 */
public record Site(String label, String className) {}
