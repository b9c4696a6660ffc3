package io.shadowheap.agent.cli;

import java.util.ArrayList;
import java.util.List;

/** The demo's heap: small, so that it collects often. A default gives way to any flag that it would clash with. */
final class DemoFlags {
    private static final String HEAP_SIZE = "-Xm[sx].*|-XX:(Max|Initial|Min)(HeapSize|RAM\\w*)=.*";
    private static final String YOUNG_SIZE = "-Xmn.*|-XX:(NewSize|MaxNewSize|NewRatio|G1(Max)?NewSizePercent)=.*";
    private static final String COLLECTOR = "-XX:(\\+Use(Serial|Parallel|Z|Shenandoah|Epsilon)|-UseG1)GC";

    private static final List<Default> DEFAULTS = List.of(
            new Default(HEAP_SIZE, List.of("-Xms128m", "-Xmx128m")),
            new Default(HEAP_SIZE + "|" + YOUNG_SIZE, List.of("-Xmn32m")),
            // Cycles start early and end soon, since only they tell a leak from garbage that waits in old.
            new Default(
                    COLLECTOR,
                    List.of(
                            "-XX:+UseG1GC",
                            "-XX:-G1UseAdaptiveIHOP",
                            "-XX:InitiatingHeapOccupancyPercent=15",
                            "-XX:G1MixedGCCountTarget=1")));

    private record Default(String clashes, List<String> flags) {}

    private DemoFlags() {}

    static List<String> with(List<String> userFlags) {
        for (String flag : userFlags) {
            if (!flag.startsWith("-")) {
                throw Failure.badInput(flag + " is not a JVM flag; flags follow --, as in demo -- -XX:+UseSerialGC");
            }
        }
        List<String> flags = new ArrayList<>();
        for (Default choice : DEFAULTS) {
            if (userFlags.stream().noneMatch(flag -> flag.matches(choice.clashes()))) {
                flags.addAll(choice.flags());
            }
        }
        flags.addAll(userFlags);
        return flags;
    }
}
