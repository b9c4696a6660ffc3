package io.shadowheap.simulator.textbook;

import io.shadowheap.simulator.rules.Sizes;
import io.shadowheap.simulator.scenario.Settings;
import io.shadowheap.simulator.scenario.Step;
import io.shadowheap.simulator.scenario.Tuning;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Where classes are kept: PermGen up to JDK 7, and Metaspace since. A class goes only when its whole loader does. */
final class MethodArea {
    /** MinMetaspaceFreeRatio. */
    private static final int FREE_PERCENT = 40;

    private final boolean isPermGen;
    private final long limitBytes;
    private final Map<String, Long> bytesByLoader = new HashMap<>();
    private long thresholdBytes;
    private long usedBytes;
    private long deadBytes;
    private boolean wasUsed;

    MethodArea(Settings settings) {
        Tuning tuning = settings.tuning();
        isPermGen = settings.hasPermGen();
        limitBytes = isPermGen ? tuning.maxPermBytes() : tuning.maxMetaspaceBytes();
        thresholdBytes = isPermGen ? limitBytes : Math.min(limitBytes, tuning.metaspaceBytes());
    }

    long usedBytes() {
        return usedBytes;
    }

    void load(Step.Load step, Heap heap) {
        wasUsed = true;
        for (long loaded = 0; loaded < step.classes(); loaded++) {
            if (usedBytes + step.classBytes() > thresholdBytes) {
                makeRoom(step.classBytes(), heap);
            }
            usedBytes += step.classBytes();
            bytesByLoader.merge(step.loader(), step.classBytes(), Long::sum);
        }
    }

    void release(String loader) {
        deadBytes += bytesByLoader.getOrDefault(loader, 0L);
        bytesByLoader.remove(loader);
    }

    /** For a collection that has marked the whole heap. */
    void unload(Journal journal) {
        if (usedBytes > 0) {
            journal.explain(
                    deadBytes == 0
                            ? "Every class loader is still reachable, so no class is unloaded."
                            : "The classes of dropped loaders are unloaded, which frees " + Sizes.readable(deadBytes)
                                    + " of " + name() + ".");
        }
        usedBytes -= deadBytes;
        deadBytes = 0;
    }

    List<String> caveats() {
        if (!wasUsed) {
            return List.of();
        }
        return List.of(
                isPermGen
                        ? "PermGen is an illustration: it left HotSpot with JDK 8."
                        : "Metaspace is an illustration: it holds the scenario's classes alone, at the sizes given.");
    }

    private void makeRoom(long classBytes, Heap heap) {
        String reached = name() + " has reached " + Sizes.readable(thresholdBytes);
        if (isPermGen) {
            heap.collectFull(new Cause("Permanent Generation Full", reached + ", its limit."));
        } else {
            heap.collectClasses(new Cause(
                    "Metadata GC Threshold", reached + ". Before it may grow, the JVM looks for classes to unload."));
        }
        if (!isPermGen && usedBytes + classBytes > limitBytes) {
            heap.collectFull(new Cause("Metadata GC Clear Soft References", Cause.LAST_TRY.reason()));
        }
        if (usedBytes + classBytes > limitBytes) {
            throw new OutOfRoom(
                    isPermGen ? "PermGen space" : "Metaspace",
                    "Reachable classes fill the " + Sizes.readable(limitBytes) + " that "
                            + (isPermGen ? "MaxPermSize" : "MaxMetaspaceSize") + " allows, however empty the heap is.");
        }
        long roomyBytes = (long) ((usedBytes + classBytes) * 100.0 / (100 - FREE_PERCENT));
        thresholdBytes = Math.min(limitBytes, Math.max(thresholdBytes, roomyBytes));
    }

    private String name() {
        return isPermGen ? "PermGen" : "Metaspace";
    }
}
