package io.shadowheap.agent.sampling;

/** Where the sampler leaves the objects to be followed. No method may block. */
public interface Nursery {
    /** How many the agent's thread has yet to take. */
    int backlog();

    /** Whether that thread runs. It does not until the agent has started. */
    boolean isAttended();

    void add(Newborn newborn, Object object);
}
