package io.shadowheap.simulator.mirror;

/** The mirror's books, without padding: allocated + inherited = resident + reclaimed. */
public record Ledger(double allocatedBytes, double inheritedBytes, double residentBytes, double reclaimedBytes) {}
