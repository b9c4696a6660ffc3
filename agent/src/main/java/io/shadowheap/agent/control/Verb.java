package io.shadowheap.agent.control;

/** What the command line can ask of a JVM. */
public enum Verb {
    /** Takes the agent's options; answers with its greeting and then its warnings, a line each. */
    ATTACH,
    /** Answers with a line, once everything has been given back. */
    DETACH,
    /** Takes a path of the agent's HTTP interface; answers with the body. */
    GET,

    /** Takes how long to wait for a young collection; answers with the pause. Both are ISO 8601 durations. */
    PROBE
}
