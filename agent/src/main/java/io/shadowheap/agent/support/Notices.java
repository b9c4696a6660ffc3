package io.shadowheap.agent.support;

import java.io.PrintStream;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** The agent's only voice: single lines on stderr, each said once. */
public final class Notices {
    private static final int MAX_WARNINGS = 32;

    private final PrintStream err;
    private final Set<String> warnings = new LinkedHashSet<>();

    public Notices(PrintStream err) {
        this.err = err;
    }

    public void say(String line) {
        err.println("shadowheap: " + line.replaceAll("\\p{Cntrl}+", " "));
    }

    /** Says what the agent gives up, why, and the remedy. */
    public void warn(String line) {
        boolean isNew;
        synchronized (warnings) {
            isNew = warnings.size() < MAX_WARNINGS && warnings.add(line);
        }
        if (isNew) {
            say(line);
        }
    }

    public List<String> warnings() {
        synchronized (warnings) {
            return List.copyOf(warnings);
        }
    }
}
