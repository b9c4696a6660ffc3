package io.shadowheap.agent;

import io.shadowheap.agent.support.AgentThreads;
import io.shadowheap.agent.support.FullHeap;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import java.util.zip.Deflater;

/**
 * Uses, while there is room, the parts of the JDK that tracing needs later. A class whose initialiser met a full heap
 * would stay broken for the host too. FullHeapIT checks the list on common paths only.
 */
final class JdkWarmUp {
    /** The JDK links lambdas that box by the first, and builds GC notifications from the rest. */
    private static final List<String> NAMED_CLASSES = List.of(
            "java.lang.invoke.TypeConvertingMethodAdapter$BoxHolder",
            "com.sun.management.internal.GcInfoCompositeData",
            "com.sun.management.internal.GarbageCollectionNotifInfoCompositeData",
            "sun.management.MemoryUsageCompositeData",
            "javax.management.Notification");

    private JdkWarmUp() {}

    /** On a thread of its own, so that it delays nothing. Join it before the host goes on and can fill the heap. */
    static Thread start() {
        Thread thread = AgentThreads.create("warm-up", JdkWarmUp::run);
        thread.start();
        return thread;
    }

    @SuppressWarnings({"ReturnValueIgnored", "CheckReturnValue"})
    private static void run() {
        FullHeap.caused(new InternalError());
        List.of(1L, 2L, 3L).stream()
                .sorted(Comparator.<Long>comparingLong(value -> value).reversed())
                .limit(2)
                .anyMatch(value -> value == 0);
        Stream.of(List.of(1, 2, 3).subList(0, 2)).flatMap(List::stream).findFirst();
        LongStream.of(1).map(value -> value).boxed().collect(Collectors.toMap(value -> value, value -> value));
        IntStream.empty().map(value -> value).sum();
        DoubleStream.concat(DoubleStream.of(1), DoubleStream.of(2, 3)).min();
        DoubleStream.of(2, 1).filter(value -> value > 0).sorted().toArray();
        Collections.nCopies(1, 0);
        Pattern.compile("[a]");
        new Deflater().end();
        for (String name : NAMED_CLASSES) {
            try {
                Class.forName(name);
            } catch (ClassNotFoundException absent) {
                // This JDK does without it.
            }
        }
    }
}
