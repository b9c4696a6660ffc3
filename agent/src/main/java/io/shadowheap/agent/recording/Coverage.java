package io.shadowheap.agent.recording;

/**
 * How much of its JVM's life a recording holds.
 *
 * @param droppedMillis the time at the start that went to keep the file under its cap
 * @param closed false if the file just stops
 */
public record Coverage(long droppedMillis, long coveredMillis, boolean closed) {}
