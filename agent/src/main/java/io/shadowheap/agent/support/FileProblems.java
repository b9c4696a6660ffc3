package io.shadowheap.agent.support;

import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.util.Objects;

/** Words for a failure on a file, since the JDK's message is often just the file's name. */
public final class FileProblems {
    private FileProblems() {}

    public static String cause(Throwable problem) {
        if (problem instanceof NoSuchFileException) {
            return "no such file or directory";
        } else if (problem instanceof AccessDeniedException) {
            return "permission denied";
        }
        String reason = problem instanceof FileSystemException named ? named.getReason() : problem.getMessage();
        return Objects.requireNonNullElse(reason, problem.toString());
    }
}
