package io.shadowheap.agent.attach;

/** Why a process cannot be reached. The message is one line with the cause and the remedy. */
public final class AttachException extends RuntimeException {
    AttachException(String line) {
        super(line);
    }
}
