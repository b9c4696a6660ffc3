package io.shadowheap.agent.cli;

/** Ends a command with one line, which gives the cause and the remedy, and with an exit code. */
final class Failure extends RuntimeException {
    static final int CHECK_FAILED = 1;
    static final int BAD_INPUT = 2;
    static final int UNREACHABLE = 3;

    private final int exitCode;

    private Failure(int exitCode, String line) {
        super(line);
        this.exitCode = exitCode;
    }

    static Failure checkFailed(String line) {
        return new Failure(CHECK_FAILED, line);
    }

    static Failure badInput(String line) {
        return new Failure(BAD_INPUT, line);
    }

    static Failure unreachable(String line) {
        return new Failure(UNREACHABLE, line);
    }

    int exitCode() {
        return exitCode;
    }
}
