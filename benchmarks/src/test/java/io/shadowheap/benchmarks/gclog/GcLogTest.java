package io.shadowheap.benchmarks.gclog;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class GcLogTest {
    /** The JVM's own start-up objects, and the two arrays that hold the kept ones. */
    private static final long START_UP_BYTES = 700_000;

    /** Parallel's figures include what its two threads leave unused of a 32 KiB copy buffer each. */
    private static final long PARALLEL_WASTE_BYTES_PER_COLLECTION = 64 * 1024;

    @ParameterizedTest
    @ValueSource(
            strings = {"Serial-17", "Serial-25", "Parallel-17", "Parallel-25", "G1-17", "G1-25", "cramped-Serial-17"})
    void allocationIsTheObjectsOwnBytes(String log) throws Exception {
        assertThat(read(log).allocatedBytes() - KnownAllocation.ALLOCATED_BYTES).isBetween(0L, START_UP_BYTES);
    }

    @ParameterizedTest
    @ValueSource(strings = {"Serial-17", "Serial-25", "Parallel-17", "Parallel-25", "G1-17", "G1-25"})
    void eachKeptObjectSurvivesOnceAndIsPromotedOnce(String log) throws Exception {
        GcTotals totals = read(log);
        long wasteBytes =
                log.startsWith("Parallel") ? totals.youngCollections() * PARALLEL_WASTE_BYTES_PER_COLLECTION : 0;
        long extraBytes = START_UP_BYTES + wasteBytes;

        assertThat(totals.survivedBytes() - KnownAllocation.KEPT_BYTES).isBetween(0L, extraBytes);
        assertThat(totals.promotedBytes() - KnownAllocation.KEPT_BYTES)
                .isBetween(0L, extraBytes + totals.promotedDoubtBytes());
        assertThat(totals.fullCollections()).isZero();
    }

    @ParameterizedTest
    @CsvSource({"G1-17, true", "G1-25, true", "Serial-17, false"})
    void onlyMixedCollectionsLeavePromotionInDoubt(String log, boolean mixed) throws Exception {
        GcTotals totals = read(log);

        assertThat(totals.mixedCollections() > 0).isEqualTo(mixed);
        assertThat(totals.promotedDoubtBytes() > 0).isEqualTo(mixed);
    }

    @Test
    void whatAMixedCollectionMovesWithinOldIsNotPromotion() throws Exception {
        GcTotals totals = read("G1-17");
        long mostPromotedBytes = totals.survivedBytes();

        assertThat(totals.promotedBytes() - totals.promotedDoubtBytes()).isLessThanOrEqualTo(mostPromotedBytes);
    }

    @Test
    void aRefusedYoungCollectionIsNotCounted() throws Exception {
        GcTotals totals = read("cramped-Serial-17");

        assertThat(totals.fullCollections()).isPositive();
        assertThat((long) totals.youngCollections()).isLessThan(countLines("cramped-Serial-17", "Pause Young"));
    }

    @Test
    void aSurvivorSpaceOverflowsOnlyWhenItIsFull() throws Exception {
        assertThat(read("Serial-25").overflows()).isZero();
        // With no archived heap objects, JDK 17's start-up objects overfill the first collection's survivor space.
        assertThat(read("Serial-17").overflows()).isOne();
    }

    @Test
    void aLogWithoutItsClosingCollectionIsRefused(@TempDir Path directory) throws Exception {
        List<String> lines = Files.readAllLines(path("G1-17"));
        Path cut = Files.write(directory.resolve("gc.log"), lines.subList(0, lines.size() / 2));

        assertThatThrownBy(() -> GcLog.read(cut)).hasMessageContaining("no closing System.gc()");
    }

    @Test
    void anotherCollectorsLogIsRefused(@TempDir Path directory) throws Exception {
        Path log = Files.writeString(directory.resolve("gc.log"), "Using The Z Garbage Collector\n");

        assertThatThrownBy(() -> GcLog.read(log)).hasMessageContaining("not a log of Serial, Parallel or G1");
    }

    private static long countLines(String log, String text) throws Exception {
        return Files.readAllLines(path(log)).stream()
                .filter(line -> line.contains(text))
                .count();
    }

    private static GcTotals read(String log) throws IOException, URISyntaxException {
        return GcLog.read(path(log));
    }

    private static Path path(String log) throws URISyntaxException {
        return Path.of(GcLogTest.class.getResource(log + ".log").toURI());
    }
}
