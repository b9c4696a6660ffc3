package io.shadowheap.benchmarks.gclog;

/** Reads the lines that are particular to a collector. */
interface PauseReader {
    void read(String line);

    /** The collection that the lines since the last call described. */
    Pause endPause();
}
