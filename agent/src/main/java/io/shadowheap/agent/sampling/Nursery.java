package io.shadowheap.agent.sampling;

/** Where the sampler leaves the objects to be followed. Neither method may block. */
public interface Nursery {
    /** How many the agent's thread has yet to take. */
    int backlog();

    void add(Newborn newborn, Object object);
}
