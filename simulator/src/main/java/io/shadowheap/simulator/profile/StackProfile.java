package io.shadowheap.simulator.profile;

/**
 * One class allocated under one call stack.
 *
 * @param stack its number in the profile's {@link CallTree}
 */
public record StackProfile(String site, String className, int stack, Estimates figures) implements Row {}
