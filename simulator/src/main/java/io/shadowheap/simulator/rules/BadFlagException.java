package io.shadowheap.simulator.rules;

/** A flag that is misspelt, or flags that describe no possible heap. The message is one line, fit for a user. */
public final class BadFlagException extends IllegalArgumentException {
    public BadFlagException(String message) {
        super(message);
    }
}
