package io.shadowheap.simulator.textbook;

import io.shadowheap.simulator.rules.Geometry;
import io.shadowheap.simulator.rules.HeapFlags;
import io.shadowheap.simulator.rules.Spaces;
import io.shadowheap.simulator.scenario.Run;
import io.shadowheap.simulator.scenario.Settings;
import io.shadowheap.simulator.story.Fate;

/** What the pieces of one simulated heap share. */
record Parts(Run run, Start start, Journal journal, ObjectGraph objects) {
    Parts(Run run, Start start, Journal journal) {
        this(run, start, journal, new ObjectGraph(journal, run.hasLinks()));
    }

    Settings settings() {
        return run.settings();
    }

    Release release() {
        return new Release(settings().jdk());
    }

    HeapFlags flags() {
        return settings().heap();
    }

    Spaces capacity() {
        return Geometry.grown(flags());
    }

    void note(int id, Fate fate) {
        journal.move(objects.label(id), objects.size(id), fate, objects.age(id), false);
    }

    void free(int id, Fate fate) {
        note(id, fate);
        objects.free(id);
    }
}
