package io.shadowheap.simulator.textbook;

import io.shadowheap.simulator.scenario.Run;
import io.shadowheap.simulator.scenario.Scenario;
import io.shadowheap.simulator.scenario.Script;
import io.shadowheap.simulator.scenario.Settings;
import io.shadowheap.simulator.story.HeapState;
import io.shadowheap.simulator.story.Story;
import java.util.ArrayList;
import java.util.List;

/** Runs a scenario on a model of the heap. The same run always gives the same story. */
public final class Simulation {
    private Simulation() {}

    /**
     * The story of the scenario's first run.
     *
     * @throws BadScenarioException at a step that cannot be done, or past a limit
     */
    public static Story of(Scenario scenario) {
        return of(scenario.runs().get(0));
    }

    public static Story of(Run run) {
        return of(run, Start.EMPTY);
    }

    public static Story of(Run run, Start start) {
        Journal journal = new Journal(run);
        Heap heap = heap(new Parts(run, start, journal));
        heap.inherit();
        HeapState first = heap.state();
        Program program = new Program(heap);
        String error = null;
        try {
            Script.play(run, program);
        } catch (OutOfRoom e) {
            error = e.getMessage();
            journal.outOfMemory(e, heap.state());
        }
        List<String> caveats = new ArrayList<>(run.settings().caveats());
        caveats.addAll(heap.caveats());
        caveats.addAll(heap.classes.caveats());
        if (run.settings().ageRule() == Settings.AgeRule.SINGLE) {
            caveats.add("No JVM follows this age rule: HotSpot sums the ages.");
        }
        return new Story(
                run, first, journal.moments(), error, program.heapBytes(), program.stackBytes(), List.copyOf(caveats));
    }

    private static Heap heap(Parts parts) {
        Settings settings = parts.run().settings();
        if (!settings.generational()) {
            return new OneSpaceHeap(parts);
        }
        return switch (settings.heap().collector()) {
            case G1 -> new G1Heap(parts);
            case CMS -> new CmsHeap(parts, new FreeListSpace(parts));
            case PARALLEL -> new ParallelHeap(parts);
            default -> new SerialHeap(parts);
        };
    }
}
