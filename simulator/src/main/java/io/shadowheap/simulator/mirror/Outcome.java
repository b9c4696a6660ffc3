package io.shadowheap.simulator.mirror;

import io.shadowheap.simulator.snapshot.CollectionFlow;

/**
 * What the mirror made of one collection.
 *
 * @param promotedBytes less what this collection's deaths took back, so it can be negative
 * @param comparable whether the model and the JVM each gave a whole figure, independently of the other
 * @param understated whether the JVM's growth of old hides part of the promotion
 */
public record Outcome(CollectionFlow.Moves moves, double promotedBytes, boolean comparable, boolean understated) {}
