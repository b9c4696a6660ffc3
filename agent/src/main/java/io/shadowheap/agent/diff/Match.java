package io.shadowheap.agent.diff;

import io.shadowheap.simulator.profile.Measure;
import java.util.Collection;

/** The same code in both runs. */
record Match(Lines before, Lines after) {
    static Match sum(Collection<Match> parts) {
        return new Match(
                Lines.sum(parts.stream().map(Match::before).toList()),
                Lines.sum(parts.stream().map(Match::after).toList()));
    }

    long changeBytes(Measure measure) {
        return after.bytes(measure) - before.bytes(measure);
    }

    long largerBytes(Measure measure) {
        return Math.max(before.bytes(measure), after.bytes(measure));
    }

    /** The side to name it by. */
    Lines named() {
        return after.count() > 0 ? after : before;
    }
}
