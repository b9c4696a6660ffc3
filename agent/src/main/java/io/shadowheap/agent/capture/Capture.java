package io.shadowheap.agent.capture;

import java.util.Map;

/** A running source of allocation samples. */
public interface Capture extends AutoCloseable {
    /** The interval at which every object is offered. */
    long EVERY_OBJECT = 0;

    /** Bytes allocated since the start, the agent's included. Cheap, allocates nothing, and never falls. */
    long countedBytes();

    /** The part of {@link #countedBytes} that was allocated while taking a sample, and so was never offered. */
    long unofferedBytes();

    /** Sets the mean bytes between offered objects. A sample's weight follows from the interval it was drawn at. */
    void setIntervalBytes(long intervalBytes);

    /** The shortest interval that costs the host next to nothing. */
    long cheapIntervalBytes();

    long classesRewritten();

    /** Classes or methods left without hooks, by reason. */
    Map<String, Long> skipped();

    /** Stops sampling and undoes every change to the host. */
    @Override
    void close();
}
