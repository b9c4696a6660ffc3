package io.shadowheap.simulator.textbook;

import io.shadowheap.simulator.rules.Sizes;
import io.shadowheap.simulator.scenario.Step;
import io.shadowheap.simulator.story.Fate;
import io.shadowheap.simulator.story.HeapState;
import io.shadowheap.simulator.story.Moment;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** What the program has done since the last entry in its story. */
final class Activity {
    private static final int MOST_ACTS = 4;

    private final FateTally births = new FateTally();
    private final List<Step> acts = new ArrayList<>();
    private boolean moreActs;
    private int firstLine;

    void running(Step step) {
        if (step instanceof Step.Collect) {
            return;
        }
        firstLine = firstLine == 0 ? step.line() : firstLine;
        boolean isTold = step instanceof Step.Allocate allocate
                ? allocate.hold() == Step.Hold.LOCAL && !allocate.fitsTheStack()
                : !(step instanceof Step.Repeat);
        if (isTold && !acts.contains(step)) {
            moreActs = acts.size() == MOST_ACTS;
            if (!moreActs) {
                acts.add(step);
            }
        }
    }

    void born(int label, long sizeBytes, Fate fate) {
        births.add(label, fate, 0, false, 1, sizeBytes);
    }

    /** Empty if the program has done nothing. */
    Optional<Moment> take(int line, List<String> labels, HeapState heap) {
        List<String> words = new ArrayList<>();
        if (!births.rows().isEmpty()) {
            words.add("allocates " + Sizes.readable(births.bytes(fate -> true)));
        }
        acts.forEach(act -> words.add(words(act)));
        Moment moment = new Moment(
                Moment.Type.PROGRAM,
                firstLine == 0 ? line : firstLine,
                "The program " + String.join(", ", words) + (moreActs ? ", and more" : ""),
                List.of(),
                births.moves(labels),
                null,
                heap);
        births.clear();
        acts.clear();
        moreActs = false;
        firstLine = 0;
        return words.isEmpty() ? Optional.empty() : Optional.of(moment);
    }

    private static String words(Step act) {
        if (act instanceof Step.Drop drop) {
            return "drops " + drop.name();
        } else if (act instanceof Step.Link link) {
            return "links " + link.from() + " to " + link.to();
        } else if (act instanceof Step.Unlink unlink) {
            return "clears the references in " + unlink.name();
        } else if (act instanceof Step.Rename rename) {
            return "renames " + rename.from() + " to " + rename.to();
        } else if (act instanceof Step.Load load) {
            return "loads classes into " + load.loader();
        }
        return "makes locals too large for escape analysis";
    }
}
