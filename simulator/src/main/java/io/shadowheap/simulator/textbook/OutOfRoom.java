package io.shadowheap.simulator.textbook;

/** The simulated program's OutOfMemoryError, which ends its run. */
final class OutOfRoom extends RuntimeException {
    private final String reason;

    /** @param area as the JVM's message names it */
    OutOfRoom(String area, String reason) {
        super(area, null, false, false);
        this.reason = reason;
    }

    String reason() {
        return reason;
    }
}
