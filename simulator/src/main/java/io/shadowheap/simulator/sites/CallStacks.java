package io.shadowheap.simulator.sites;

import static java.util.Objects.requireNonNull;

import io.shadowheap.simulator.profile.CallTree;
import io.shadowheap.simulator.snapshot.SiteFigures;
import io.shadowheap.simulator.trace.Frame;
import io.shadowheap.simulator.trace.TraceEvent.FrameSeen;
import io.shadowheap.simulator.trace.TraceEvent.StackSeen;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The call stacks of a trace, as a tree in which each stack points at its caller's. */
public final class CallStacks {
    private final Map<Integer, Frame> frames = new HashMap<>();
    private int[] callers = new int[1024];
    private int[] topFrames = new int[1024];

    public void add(FrameSeen seen) {
        frames.put(seen.id(), seen.frame());
    }

    public void add(StackSeen seen) {
        if (seen.id() >= callers.length) {
            topFrames = Arrays.copyOf(topFrames, 2 * seen.id());
            callers = Arrays.copyOf(callers, 2 * seen.id());
        }
        callers[seen.id()] = seen.caller();
        topFrames[seen.id()] = seen.frame();
    }

    /** Innermost first. */
    public List<Frame> frames(int stack) {
        List<Frame> found = new ArrayList<>();
        for (int at = stack; at != StackSeen.EMPTY; at = callers[at]) {
            found.add(requireNonNull(frames.get(topFrames[at])));
        }
        return found;
    }

    CallTree.Builder newTree() {
        return new CallTree.Builder(
                callers.length, stack -> callers[stack], stack -> requireNonNull(frames.get(topFrames[stack])));
    }

    /** The nearest frame outside the JDK, since Arrays.copyOf tells nobody anything. */
    String siteOf(int stack) {
        if (stack == StackSeen.EMPTY) {
            return SiteFigures.OTHER;
        }
        for (int at = stack; at != StackSeen.EMPTY; at = callers[at]) {
            Frame frame = requireNonNull(frames.get(topFrames[at]));
            if (!frame.inJdk()) {
                return frame.label();
            }
        }
        return requireNonNull(frames.get(topFrames[stack])).label();
    }
}
