package io.shadowheap.agent.recording;

/** A file that cannot be read as a recording. The message completes a sentence that starts with its name. */
public final class BadRecordingException extends RuntimeException {
    BadRecordingException(String predicate) {
        super(predicate);
    }

    static BadRecordingException corrupt(String why) {
        return new BadRecordingException("is corrupt: " + why);
    }
}
