package io.shadowheap.benchmarks.gclog;

import java.util.HashMap;
import java.util.Map;

/** How much can be alive in the old regions that a mixed collection evacuates, by the last marking. */
final class G1OldRegions {
    /** Address, used bytes, live bytes. JDK 17 puts the previous marking's live bytes before this one's. */
    private static final LinePattern MARKED = new LinePattern("### +OLD +(0x\\w+)-\\w+ +(\\d+) +(?:\\d+ +)?(\\d+) ");

    private static final LinePattern COLLECTED = new LinePattern("CSET\\(OLD\\)" + G1Allocation.REGION);

    private final Map<Long, Long> deadBytesByAddress = new HashMap<>();
    private boolean inMarkingTable;
    private long collectedLiveBytes;

    void read(String line) {
        if (line.contains("### PHASE")) {
            inMarkingTable = line.contains("Post-Marking");
        } else if (inMarkingTable) {
            MARKED.ifFound(line, region -> deadBytesByAddress.put(region[0], region[1] - region[2]));
        }
        COLLECTED.ifFound(line, region -> {
            collectedLiveBytes += region[1] - region[0] - deadBytesByAddress.getOrDefault(region[0], 0L);
            deadBytesByAddress.remove(region[0]);
        });
    }

    /** For the regions collected since the last call; 0 for a purely young collection. */
    long takeCollectedLiveBytes() {
        long bytes = collectedLiveBytes;
        collectedLiveBytes = 0;
        return bytes;
    }
}
