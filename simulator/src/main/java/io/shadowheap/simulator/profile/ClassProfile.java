package io.shadowheap.simulator.profile;

/** One class, wherever it is allocated. */
public record ClassProfile(String className, Estimates figures) implements Row {}
