package io.shadowheap.agent.isolation;

import java.util.logging.Level;

/**
 * Replaces {@code java.util.logging.Logger} in the agent's libraries, and logs nothing. The real one
 * starts the LogManager, after which the host can no longer choose its own.
 */
public final class PrivateLogger {
    private final String name;

    private PrivateLogger(String name) {
        this.name = name;
    }

    public static PrivateLogger getLogger(String name) {
        return new PrivateLogger(name);
    }

    public String getName() {
        return name;
    }

    public boolean isLoggable(Level level) {
        return false;
    }

    public void log(Level level, String message) {}

    public void log(Level level, String message, Object argument) {}

    public void log(Level level, String message, Object[] arguments) {}

    public void log(Level level, String message, Throwable cause) {}

    public void warning(String message) {}
}
