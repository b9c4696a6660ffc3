package io.shadowheap.benchmarks.gclog;

/**
 * G1. Its before-and-after figures count whole regions and net promotion against what is freed, so copied bytes come
 * from the statistics of its copy buffers (PLABs), which are exact.
 */
final class G1PauseReader implements PauseReader {
    private static final String PLAB = " PLAB allocation: .* used: (\\d+)B, undo waste: (\\d+)B";
    private static final String DIRECT = " other allocation: .* direct allocated: (\\d+)B.* failure used: (\\d+)B";
    private static final LinePattern SURVIVOR_PLAB = new LinePattern("Young" + PLAB);
    private static final LinePattern SURVIVOR_DIRECT = new LinePattern("Young" + DIRECT);
    private static final LinePattern OLD_PLAB = new LinePattern("Old" + PLAB);
    private static final LinePattern OLD_DIRECT = new LinePattern("Old" + DIRECT);
    private static final LinePattern REGION_SIZE = new LinePattern("^Heap Region Size: (\\d+)M");
    private static final LinePattern SURVIVOR_LIMIT = new LinePattern("Survivor regions: \\d+->\\d+\\((\\d+)\\)");

    private final G1Allocation allocation = new G1Allocation();
    private final G1OldRegions oldRegions = new G1OldRegions();
    private long regionBytes;
    private long survivorCapacityBytes;
    private long copiedToSurvivorBytes;
    private long copiedToOldBytes;
    private long lastExactPromotedBytes;

    @Override
    public void read(String line) {
        allocation.read(line);
        oldRegions.read(line);
        REGION_SIZE.ifFound(line, mebibytes -> regionBytes = mebibytes[0] << 20);
        SURVIVOR_LIMIT.ifFound(line, regions -> survivorCapacityBytes = regions[0] * regionBytes);
        SURVIVOR_PLAB.ifFound(line, bytes -> copiedToSurvivorBytes += bytes[0] - bytes[1]);
        SURVIVOR_DIRECT.ifFound(line, bytes -> copiedToSurvivorBytes += bytes[0]);
        OLD_PLAB.ifFound(line, bytes -> copiedToOldBytes += bytes[0] - bytes[1]);
        // Objects that failed to evacuate become old where they stand.
        OLD_DIRECT.ifFound(line, bytes -> copiedToOldBytes += bytes[0] + bytes[1]);
    }

    @Override
    public Pause endPause() {
        // A mixed collection also copies from old to old, at most what marking found alive there, and logs one sum.
        long mostBytes = copiedToOldBytes;
        long leastBytes = Math.max(0, mostBytes - oldRegions.takeCollectedLiveBytes());
        long promotedBytes = Math.clamp(lastExactPromotedBytes, leastBytes, mostBytes);
        if (leastBytes == mostBytes) {
            lastExactPromotedBytes = promotedBytes;
        }
        long doubtBytes = Math.max(promotedBytes - leastBytes, mostBytes - promotedBytes);
        var pause = new Pause(
                allocation.takeBytes(), promotedBytes, doubtBytes, copiedToSurvivorBytes, survivorCapacityBytes);
        copiedToSurvivorBytes = 0;
        copiedToOldBytes = 0;
        return pause;
    }
}
