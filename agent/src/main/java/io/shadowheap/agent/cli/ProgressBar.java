package io.shadowheap.agent.cli;

import io.shadowheap.agent.report.Terminal;

/** Shows on stderr how far a long read has come; as a few plain lines where nobody is at a terminal. */
final class ProgressBar implements AutoCloseable {
    private static final long PATIENCE_NANOS = 1_000_000_000;
    /** Less than this is slow only while the JVM warms up. */
    private static final long LEAST_BYTES = 1_000_000;

    private static final int WIDTH = 25;

    private final String title;
    private final long totalBytes;
    private final boolean redraws = isTerminal();
    private final long startNanos = System.nanoTime();
    private int shown = -1;

    ProgressBar(String title, long totalBytes) {
        this.title = Terminal.harmless(title);
        this.totalBytes = totalBytes;
    }

    @SuppressWarnings("SystemConsoleNull")
    private static boolean isTerminal() {
        return System.console() != null && !"dumb".equals(System.getenv("TERM"));
    }

    void advanceTo(long doneBytes) {
        int step = redraws ? 1 : 20;
        int percent = (int) Math.min(100, 100 * doneBytes / Math.max(1, totalBytes)) / step * step;
        long elapsedNanos = System.nanoTime() - startNanos;
        if (totalBytes >= LEAST_BYTES && percent != shown && elapsedNanos > (redraws ? 1 : 3) * PATIENCE_NANOS) {
            shown = percent;
            int filled = percent * WIDTH / 100;
            String bar = title + " [" + "#".repeat(filled) + " ".repeat(WIDTH - filled) + "] " + percent + "%";
            System.err.print(redraws ? "\r" + bar : bar + "\n");
        }
    }

    @Override
    public void close() {
        if (redraws && shown >= 0) {
            System.err.print("\r\033[K");
        }
    }
}
