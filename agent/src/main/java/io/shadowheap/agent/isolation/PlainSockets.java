package io.shadowheap.agent.isolation;

/** Replaces httpcore's look for keep-alive options, which needs the jdk.net module that a trimmed runtime lacks. */
public final class PlainSockets {
    private PlainSockets() {}

    public static boolean supportsKeepAliveOptions() {
        return false;
    }
}
