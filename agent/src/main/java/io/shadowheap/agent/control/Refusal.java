package io.shadowheap.agent.control;

/** A request that the agent cannot meet. The message is one line with the cause and the remedy. */
public final class Refusal extends RuntimeException {
    public Refusal(String line) {
        super(line);
    }
}
