package io.shadowheap.benchmarks.gclog;

import java.util.HashMap;
import java.util.Map;

/** Bytes allocated under G1: the filled part of each Eden region, and each humongous object's own size. */
final class G1Allocation {
    /** A region's bottom, top and end. */
    static final String REGION = " \\[(0x\\w+), (0x\\w+), (0x\\w+)\\]";

    private static final LinePattern EDEN_STARTED = new LinePattern("ALLOC\\(EDEN\\)" + REGION);
    private static final LinePattern EDEN_RETIRED = new LinePattern("RETIRE\\(EDEN\\)" + REGION);
    private static final LinePattern FILLER_BYTES = new LinePattern("Mutator Allocation .* size: (\\d+)B");
    private static final LinePattern FILLER_KIB = new LinePattern("Mutator Allocation .* size: (\\d+)K");
    private static final LinePattern HUMONGOUS_STARTED = new LinePattern("ALLOC\\(HUMS\\)" + REGION);
    private static final LinePattern HUMONGOUS_CONTINUED = new LinePattern("ALLOC\\(HUMC\\)" + REGION);
    private static final LinePattern HUMONGOUS_SIZE =
            new LinePattern("Humongous region \\d+ \\(object size (\\d+) @ (0x\\w+)\\)");

    /** Whole regions until a young collection logs the object's size; a full collection never does. */
    private final Map<Long, Long> newHumongousBytesByAddress = new HashMap<>();

    private long lastHumongousAddress;
    private long edenBytes;

    void read(String line) {
        EDEN_STARTED.ifFound(line, region -> edenBytes += region[2] - region[0]);
        EDEN_RETIRED.ifFound(line, region -> edenBytes -= region[2] - region[1]);
        FILLER_BYTES.ifFound(line, bytes -> edenBytes -= bytes[0]);
        FILLER_KIB.ifFound(line, kibibytes -> edenBytes -= kibibytes[0] << 10);
        HUMONGOUS_STARTED.ifFound(line, region -> {
            lastHumongousAddress = region[0];
            addHumongous(region);
        });
        HUMONGOUS_CONTINUED.ifFound(line, this::addHumongous);
        HUMONGOUS_SIZE.ifFound(line, object -> newHumongousBytesByAddress.replace(object[1], object[0]));
    }

    /** The bytes allocated since the last call. */
    long takeBytes() {
        long bytes = edenBytes
                + newHumongousBytesByAddress.values().stream()
                        .mapToLong(Long::longValue)
                        .sum();
        edenBytes = 0;
        newHumongousBytesByAddress.clear();
        return bytes;
    }

    private void addHumongous(long[] region) {
        newHumongousBytesByAddress.merge(lastHumongousAddress, region[2] - region[0], Long::sum);
    }
}
