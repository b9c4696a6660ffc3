package io.shadowheap.agent.capture;

/** Takes samples on the allocating thread. A capture never re-enters it, and swallows whatever it throws. */
@FunctionalInterface
public interface SampleSink {
    /**
     * Takes one new object.
     *
     * @param weightBytes the bytes that this object stands for: {@code size / (1 - e^(-size/interval))}
     */
    void offer(Object object, long sizeBytes, double weightBytes);
}
