package io.shadowheap.agent.stacks;

import io.shadowheap.simulator.trace.Frame;
import io.shadowheap.simulator.trace.TraceEvent;
import io.shadowheap.simulator.trace.TraceEvent.FrameSeen;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.regex.Pattern;

/** Gives each line of code an id. It keeps names only, so it holds no class loader. */
final class FrameTable {
    /** A frame of the code that takes samples. */
    static final int SAMPLING = -1;
    /** Any other frame of the agent's. */
    static final int AGENT = -2;
    /** A frame that the table had no room for. */
    static final int UNKNOWN = -3;

    static final int MAX_DEPTH = 1024;

    private static final int MAX_FRAMES = 24_000;
    private static final int MAX_KEYS = 48_000;
    private static final String OWN_LOADER = FrameTable.class.getClassLoader().getName();
    private static final List<String> SAMPLING_CODE =
            List.of("io.shadowheap.agent.sampling.", "io.shadowheap.agent.capture.", "io.shadowheap.agent.jni.");
    /** A generated class's name differs from run to run in these endings. */
    private static final Pattern GENERATED =
            Pattern.compile("(?<=\\$\\$Lambda)(\\$\\d+)?/0x\\p{XDigit}+|/0x\\p{XDigit}+");

    private final Backtraces backtraces;
    private final Consumer<TraceEvent> trace;
    private final Map<Frame, Integer> ids = new HashMap<>();
    private final long[] keys = new long[MAX_DEPTH];
    private LongIntMap idsByKey = new LongIntMap();

    FrameTable(Backtraces backtraces, Consumer<TraceEvent> trace) {
        this.backtraces = backtraces;
        this.trace = trace;
    }

    static String stableName(String className) {
        return className.indexOf('/') < 0
                ? className
                : GENERATED.matcher(className).replaceFirst("");
    }

    /** Writes the id of each frame, innermost first, and returns how many there are. */
    int read(Throwable stack, int[] frames, boolean mayAdd) {
        if (backtraces.isLost(stack)) {
            return 0;
        }
        if (idsByKey.size() > MAX_KEYS) {
            idsByKey = new LongIntMap();
        }
        int keyed = backtraces.read(stack, keys);
        StackTraceElement[] named = keyed == 0 ? stack.getStackTrace() : null;
        int depth = named == null ? keyed : Math.min(named.length, MAX_DEPTH);
        for (int i = 0; i < depth; i++) {
            int id = i < keyed ? idsByKey.get(keys[i]) : LongIntMap.ABSENT;
            if (id == LongIntMap.ABSENT) {
                named = named == null ? stack.getStackTrace() : named;
                id = idOf(named[i], mayAdd);
                if (i < keyed) {
                    idsByKey.add(keys[i], id);
                }
            }
            frames[i] = id;
        }
        return depth;
    }

    boolean isInJdk(int id) {
        return id % 2 == 1;
    }

    private int idOf(StackTraceElement element, boolean mayAdd) {
        String className = element.getClassName();
        if (className.startsWith("java.lang.Shadowheap")) {
            return SAMPLING;
        } else if (Objects.equals(element.getClassLoaderName(), OWN_LOADER)) {
            return SAMPLING_CODE.stream().anyMatch(className::startsWith) ? SAMPLING : AGENT;
        } else if (isWorkForTheAgent(element)) {
            return AGENT;
        }
        Frame frame =
                new Frame(stableName(className), element.getMethodName(), element.getLineNumber(), isInJdk(element));
        Integer known = ids.get(frame);
        if (known != null || !mayAdd || ids.size() >= MAX_FRAMES) {
            return Objects.requireNonNullElse(known, UNKNOWN);
        }
        int id = 2 * ids.size() + (frame.inJdk() ? 1 : 0);
        trace.accept(new FrameSeen(id, frame));
        ids.put(frame, id);
        return id;
    }

    /** The JVM builds GC notifications only because the agent listens. */
    private static boolean isWorkForTheAgent(StackTraceElement element) {
        return element.getMethodName().equals("createGCNotification");
    }

    private static boolean isInJdk(StackTraceElement element) {
        String loader = element.getClassLoaderName();
        return element.getClassName().startsWith("jdk.")
                || (element.getModuleName() != null && (loader == null || loader.equals("platform")));
    }
}
