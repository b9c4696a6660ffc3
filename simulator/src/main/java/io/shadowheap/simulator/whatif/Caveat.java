package io.shadowheap.simulator.whatif;

/**
 * A sentence on how far a prediction can be trusted.
 *
 * @param serious whether it belongs above the figures
 */
public record Caveat(boolean serious, String text) {}
