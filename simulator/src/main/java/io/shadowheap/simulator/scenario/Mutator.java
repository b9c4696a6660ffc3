package io.shadowheap.simulator.scenario;

/**
 * Carries out a program's single acts: the model does, and so does the tape that a real JVM plays. The program reaches
 * its objects through numbered slots, which are the collector's roots.
 */
public interface Mutator {
    /** The slot of an object that is garbage at once. */
    int NO_SLOT = -1;

    void allocate(Step.Allocate step, int slot);

    void release(int slot);

    /** Stores a reference in the next unused field of an object. */
    void link(int fromSlot, int field, int toSlot);

    void unlink(int slot);

    void collect(Step.Collect step);

    default void load(Step.Load step) {}

    default void releaseLoader(String name) {}

    /** Called before each step, however deeply nested. */
    default void begin(Step step) {}

    /** Called after each outermost step. */
    default void end(Step step) {}
}
