package io.shadowheap.agent.jvm;

import com.sun.management.HotSpotDiagnosticMXBean;
import io.shadowheap.simulator.rules.Collector;
import io.shadowheap.simulator.rules.HeapFlags;
import java.lang.management.ManagementFactory;
import java.util.Map;

/** Reads the heap flags that this JVM runs with. Nothing else of its command line is kept. */
final class JvmFlags {
    private static final Map<String, Collector> COLLECTORS = Map.of(
            "UseSerialGC", Collector.SERIAL,
            "UseParallelGC", Collector.PARALLEL,
            "UseG1GC", Collector.G1,
            "UseZGC", Collector.ZGC,
            "UseShenandoahGC", Collector.SHENANDOAH,
            "UseEpsilonGC", Collector.EPSILON);

    private final HotSpotDiagnosticMXBean vm = ManagementFactory.getPlatformMXBean(HotSpotDiagnosticMXBean.class);

    HeapFlags read() {
        Collector collector = collector();
        boolean isParallel = collector == Collector.PARALLEL;
        return new HeapFlags(
                collector,
                number("InitialHeapSize"),
                number("MaxHeapSize"),
                fixesYoungSize(collector) ? number("MaxNewSize") : 0,
                (int) number("NewRatio"),
                // Parallel counts both survivors in its ratio.
                (int) (isParallel ? number("InitialSurvivorRatio") - 2 : number("SurvivorRatio")),
                (int) number("MaxTenuringThreshold"),
                (int) number("TargetSurvivorRatio"),
                number("PretenureSizeThreshold"),
                collector == Collector.G1 ? number("G1HeapRegionSize") : 0,
                isParallel && isOn("UseAdaptiveSizePolicy"),
                isOn("UseTLAB") ? (int) number("TLABWasteTargetPercent") : 0);
    }

    private Collector collector() {
        for (Map.Entry<String, Collector> choice : COLLECTORS.entrySet()) {
            if (isOn(choice.getKey())) {
                return choice.getValue();
            }
        }
        return Collector.OTHER;
    }

    /** The JVM rounds these flags and then calls them its own choice, so only the arguments tell. */
    private boolean fixesYoungSize(Collector collector) {
        for (String argument : ManagementFactory.getRuntimeMXBean().getInputArguments()) {
            if (argument.startsWith("-Xmn") || argument.startsWith("-XX:MaxNewSize=")) {
                return collector != Collector.G1 || number("NewSize") == number("MaxNewSize");
            }
        }
        return false;
    }

    boolean isOn(String flag) {
        return Boolean.parseBoolean(value(flag));
    }

    long number(String flag) {
        return Math.max(0, Long.parseUnsignedLong(value(flag)));
    }

    /** A flag that this build lacks, or keeps locked, is off. */
    private String value(String flag) {
        try {
            return vm.getVMOption(flag).getValue();
        } catch (IllegalArgumentException unknown) {
            return "0";
        }
    }
}
