package io.shadowheap.simulator.textbook;

import io.shadowheap.simulator.scenario.Ints;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** G1's survivor regions, or its old ones: filled one after another, and no object spans two. */
final class Regions {
    private final Parts parts;
    private final long regionBytes;
    private final Set<Space> regions = new LinkedHashSet<>();
    private @Nullable Space open;
    private long usedBytes;

    Regions(Parts parts) {
        this.parts = parts;
        this.regionBytes = parts.flags().regionBytes();
    }

    int count() {
        return regions.size();
    }

    long usedBytes() {
        return usedBytes;
    }

    List<Space> all() {
        return List.copyOf(regions);
    }

    /** The region that is still being filled. */
    boolean isOpen(Space region) {
        return region.equals(open);
    }

    boolean needsRegionFor(long sizeBytes) {
        return open == null || !open.fits(sizeBytes);
    }

    void add(int id) {
        long sizeBytes = parts.objects().size(id);
        if (open == null || needsRegionFor(sizeBytes)) {
            close();
            open = new Space(parts, regionBytes);
            regions.add(open);
        }
        open.add(id);
        usedBytes += sizeBytes;
    }

    /** What is left of the open region is lost, and counts as used. */
    void close() {
        usedBytes += open == null ? 0 : open.freeBytes();
        open = null;
    }

    /** Gives these regions up, and returns what they held. */
    Ints take(List<Space> taken) {
        Ints ids = new Ints();
        for (Space region : taken) {
            regions.remove(region);
            usedBytes -= isOpen(region) ? region.usedBytes() : regionBytes;
            ids.addAll(region.objects());
            open = isOpen(region) ? null : open;
        }
        return ids;
    }
}
