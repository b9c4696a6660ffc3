package io.shadowheap.agent.options;

/** An option that cannot be used. The message is one line with the cause and the remedy. */
public final class BadOptionException extends RuntimeException {
    public BadOptionException(String line) {
        super(line);
    }
}
