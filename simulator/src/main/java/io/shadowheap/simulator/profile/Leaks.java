package io.shadowheap.simulator.profile;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The verdict on leaks, as of the last old collection.
 *
 * @param oldCollections the full collections and marking cycles that count as evidence
 * @param suspects fastest first; none until there is enough evidence
 * @param secondsUntilFull if all suspects keep growing as they have; null with none
 */
public record Leaks(
        long oldCollections,
        List<Suspect> suspects,
        @Nullable Long secondsUntilFull) {
    public static final int OLD_COLLECTIONS_NEEDED = 8;

    public boolean hasEnoughEvidence() {
        return oldCollections >= OLD_COLLECTIONS_NEEDED;
    }

    /**
     * A site whose live bytes keep growing.
     *
     * @param liveBytes what the last old collection left of it
     * @param standardError of {@code bytesPerSecond}
     * @param secondsUntilFull if it alone keeps growing as it has
     * @param oldCollections over how many it has grown
     * @param stack the one that left the most behind, innermost frame first
     * @param growth its bytes that had outlived a whole cycle of old collection, over the run
     */
    public record Suspect(
            String site,
            String className,
            long liveBytes,
            double bytesPerSecond,
            double standardError,
            long secondsUntilFull,
            long oldCollections,
            List<String> stack,
            List<Point> growth) {}

    public record Point(long atMillis, long bytes) {}
}
