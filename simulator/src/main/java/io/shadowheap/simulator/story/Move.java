package io.shadowheap.simulator.story;

/**
 * What happened to some objects of one name.
 *
 * @param what the fate in words
 */
public record Move(String who, long objects, long bytes, Fate fate, String what) {}
