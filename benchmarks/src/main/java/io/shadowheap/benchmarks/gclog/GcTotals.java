package io.shadowheap.benchmarks.gclog;

/**
 * What a JVM really did over a whole run.
 *
 * @param allocatedBytes object bytes, without the waste in TLABs
 * @param promotedBytes moved to old by young and mixed collections
 * @param promotedDoubtBytes how far {@code promotedBytes} could be off, since G1's mixed collections only bound it
 * @param survivedBytes survivor occupancy after each young or mixed collection, summed
 * @param youngCollections mixed ones included
 * @param overflows young collections that left the survivor space full
 */
public record GcTotals(
        long allocatedBytes,
        long promotedBytes,
        long promotedDoubtBytes,
        long survivedBytes,
        int youngCollections,
        int overflows,
        int mixedCollections,
        int fullCollections) {}
