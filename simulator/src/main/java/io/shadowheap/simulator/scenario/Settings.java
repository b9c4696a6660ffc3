package io.shadowheap.simulator.scenario;

import io.shadowheap.simulator.rules.BadFlagException;
import io.shadowheap.simulator.rules.Collector;
import io.shadowheap.simulator.rules.FlagLine;
import io.shadowheap.simulator.rules.FlagReader;
import io.shadowheap.simulator.rules.FlagWriter;
import io.shadowheap.simulator.rules.HeapFlags;
import io.shadowheap.simulator.rules.Sizes;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * The JVM that a scenario runs on.
 *
 * @param heap always of a fixed size
 * @param jdk the release whose behaviour is followed where releases differ
 * @param generational false for a heap of one space, which no JVM flag gives
 * @param cycleBytes what the program allocates while a concurrent cycle runs
 * @param caveats where the run departs from what the flags ask
 */
public record Settings(
        HeapFlags heap,
        Tuning tuning,
        int jdk,
        AgeRule ageRule,
        boolean generational,
        long cycleBytes,
        List<String> caveats) {
    static final Settings DEFAULT = new Settings(
            FlagReader.defaults(Collector.SERIAL, 64 * Sizes.MIB),
            Tuning.DEFAULT,
            17,
            AgeRule.SUMMED,
            true,
            0,
            List.of());

    /** The two forms in which the dynamic age rule is taught. */
    public enum AgeRule {
        /** The ages summed fill over half a survivor space. HotSpot does this. */
        SUMMED,
        /** One age alone does. */
        SINGLE
    }

    /**
     * Applies further flags.
     *
     * @throws BadFlagException for a misspelt flag, or a heap that scenarios cannot have
     */
    public Settings withFlags(List<String> flags) {
        FlagLine line = new FlagLine(flags);
        HeapFlags asked = FlagReader.apply(heap, line);
        if (!asked.collector().isMirrored() && asked.collector() != Collector.CMS) {
            throw new BadFlagException(
                    "scenarios have no model of " + asked.collector().title() + "; use Serial, Parallel, CMS or G1");
        }
        Tuning tuned = tuning.with(line);
        List<String> all = new ArrayList<>(caveats);
        if (line.size("InitialHeapSize").isPresent() && asked.initialHeapBytes() < asked.maxHeapBytes()) {
            all.add("The heap has its full size from the start: growth from -Xms is not modelled.");
        }
        if (!line.ignored().isEmpty()) {
            all.add("The model does not use " + String.join(" ", line.ignored()) + ".");
        }
        HeapFlags fixed =
                FlagReader.apply(asked, List.of("-Xms" + asked.maxHeapBytes())).flags();
        return new Settings(fixed, tuned, jdk, ageRule, generational, cycleBytes, List.copyOf(all));
    }

    public Settings onJdk(int release) {
        return new Settings(heap, tuning, release, ageRule, generational, cycleBytes, caveats);
    }

    /** The flags that give a real JVM these settings. */
    public List<String> flags() {
        return Stream.concat(FlagWriter.write(heap).stream(), tuning.flags().stream())
                .toList();
    }

    public boolean hasPermGen() {
        return jdk < 8;
    }
}
