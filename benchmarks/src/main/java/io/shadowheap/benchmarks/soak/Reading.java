package io.shadowheap.benchmarks.soak;

/**
 * One JVM at rest, just after a full collection.
 *
 * @param liveBytes the total of the JVM's class histogram
 * @param residentBytes by the kernel; the heap is fixed and touched in advance, so it is the same in every JVM
 * @param scrape empty without an agent
 */
record Reading(long liveBytes, long residentBytes, String scrape) {}
