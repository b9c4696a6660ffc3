package io.shadowheap.agent.recording;

import io.shadowheap.simulator.trace.Sample;
import io.shadowheap.simulator.trace.TraceEvent;
import io.shadowheap.simulator.trace.TraceEvent.BornLarge;
import io.shadowheap.simulator.trace.TraceEvent.Collected;
import io.shadowheap.simulator.trace.TraceEvent.FrameSeen;
import io.shadowheap.simulator.trace.TraceEvent.Merged;
import io.shadowheap.simulator.trace.TraceEvent.OriginSeen;
import io.shadowheap.simulator.trace.TraceEvent.StackSeen;
import io.shadowheap.simulator.trace.TraceEvent.Started;
import io.shadowheap.simulator.trace.TraceEvent.Tick;
import java.util.BitSet;

/**
 * Refuses a trace that no agent writes, where following it could take unbounded time or memory. The limits are a few
 * times the agent's own.
 */
final class TraceCheck {
    private static final int MAX_ID = 400_000;
    private static final int MAX_ORIGINS = 100_000;
    private static final int MAX_DEPTH = 4096;
    private static final long MAX_FOLLOWED = 1_000_000;
    private static final long MAX_NAME_CHARS = 32_000_000;
    /** A few years of a machine's allocation, and far from overflow. */
    private static final long MAX_BYTES = 1L << 60;

    private final BitSet frames = new BitSet();

    /** For each stack, one more than its depth; 0 if it is not defined. */
    private final short[] depths = new short[MAX_ID];

    private boolean started;
    private int origins;
    private long followed;
    private long nameChars;

    TraceCheck() {
        depths[StackSeen.EMPTY] = 1;
    }

    /** An id may be defined again, as it is when the host ran out of memory the first time. */
    void check(TraceEvent event) {
        require(started != (event instanceof Started), "it does not start exactly once");
        started = true;
        if (event instanceof FrameSeen seen) {
            require(seen.id() < MAX_ID, "it has too many frames");
            frames.set(seen.id());
            nameChars +=
                    seen.frame().className().length() + seen.frame().method().length();
        } else if (event instanceof StackSeen seen) {
            require(
                    seen.caller() < seen.id() && depths[seen.caller()] > 0 && frames.get(seen.frame()),
                    "a stack is broken");
            depths[seen.id()] = (short) (depths[seen.caller()] + 1);
            require(depths[seen.id()] <= MAX_DEPTH, "a stack is too deep");
        } else if (event instanceof OriginSeen seen) {
            require(seen.id() < MAX_ID && ++origins <= MAX_ORIGINS, "it has too many sites");
            require(depths[seen.stack()] > 0, "a stack is missing");
            nameChars += seen.className().length();
        } else if (event instanceof Tick tick) {
            check(tick.countedBytes());
            tick.allocations().forEach(allocations -> check(allocations.bytes()));
        } else if (event instanceof BornLarge born) {
            check(born.sample());
            followed += born.followed() ? 1 : 0;
        } else if (event instanceof Collected collected) {
            check(collected.countedBytes());
            collected.survivors().forEach(TraceCheck::check);
            followed += collected.survivors().size() - collected.died().size();
        } else if (event instanceof Merged) {
            followed--;
        }
        require(followed <= MAX_FOLLOWED, "it follows too many objects");
        require(nameChars <= MAX_NAME_CHARS, "its names are too long");
    }

    private static void check(Sample sample) {
        check(sample.sizeBytes());
        check(sample.weightBytes());
    }

    private static void check(long bytes) {
        require(bytes >= 0 && bytes < MAX_BYTES, "a count of bytes is impossible");
    }

    private static void require(boolean holds, String otherwise) {
        if (!holds) {
            throw BadRecordingException.corrupt(otherwise);
        }
    }
}
