package io.shadowheap.simulator.scenario;

/** A mistake in a scenario. The message is one line, fit for a user: the file, the line and the cause. */
public final class BadScenarioException extends IllegalArgumentException {
    /** @param line counts from 1; 0 where the whole file is at fault */
    public BadScenarioException(String file, int line, String cause) {
        super(file + (line > 0 ? ":" + line : "") + ": " + cause);
    }
}
