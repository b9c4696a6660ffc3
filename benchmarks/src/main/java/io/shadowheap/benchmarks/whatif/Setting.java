package io.shadowheap.benchmarks.whatif;

import io.shadowheap.benchmarks.fork.Case;
import io.shadowheap.benchmarks.fork.Collector;
import java.util.ArrayList;
import java.util.List;

/** A heap to predict and then to rerun. Old keeps its size, so {@code -Xmx} grows with the young generation. */
record Setting(Collector collector, int youngMebibytes, List<String> tuning) {
    static Setting recorded(Case recorded) {
        return new Setting(recorded.collector(), recorded.workload().smallYoungMebibytes(), List.of());
    }

    static List<Setting> around(Case recorded) {
        Collector same = recorded.collector();
        int young = recorded.workload().smallYoungMebibytes();
        return List.of(
                new Setting(same, Math.max(6, young / 2), List.of()),
                new Setting(same, 2 * young, List.of()),
                new Setting(same, 4 * young, List.of()),
                new Setting(same, 8 * young, List.of()),
                new Setting(same, 256, List.of()),
                new Setting(same, 2 * young, List.of("-XX:SurvivorRatio=2")),
                new Setting(same, 4 * young, List.of("-XX:SurvivorRatio=3", "-XX:MaxTenuringThreshold=2")),
                new Setting(same, 6 * young, List.of("-XX:SurvivorRatio=2", "-XX:TargetSurvivorRatio=90")),
                new Setting(same == Collector.SERIAL ? Collector.G1 : Collector.SERIAL, 4 * young, List.of()));
    }

    /** Settings whose reruns are kept out of work on the model, so that they can check it. */
    static List<Setting> heldOut(Case recorded) {
        Collector same = recorded.collector();
        int young = recorded.workload().smallYoungMebibytes();
        return List.of(
                new Setting(same, 3 * young, List.of()),
                new Setting(same, 5 * young, List.of("-XX:SurvivorRatio=4")),
                new Setting(same, 3 * young / 2, List.of("-XX:SurvivorRatio=5", "-XX:MaxTenuringThreshold=6")));
    }

    List<String> flags() {
        var flags = new ArrayList<>(Case.heapFlags(collector, youngMebibytes));
        flags.addAll(tuning);
        if (collector == Collector.PARALLEL) {
            flags.add("-XX:-UseAdaptiveSizePolicy");
        }
        return flags;
    }

    String name() {
        return (collector.title() + " -Xmn" + youngMebibytes + "m " + String.join(" ", tuning))
                .replace("-XX:", "")
                .strip();
    }
}
