package io.shadowheap.simulator.textbook;

import io.shadowheap.simulator.rules.CollectionKind;
import java.util.List;

/**
 * What sets a real JVM that plays a scenario apart from an empty heap.
 *
 * @param inheritedBytes the JVM's own objects, which lie in old
 * @param earlier the collections that it has had already, which its promotion guarantee remembers
 * @param fillerBytes the size of the garbage with which it brings on a young collection; 0 where one can be asked for
 */
public record Start(long inheritedBytes, List<Earlier> earlier, int fillerBytes) {
    public static final Start EMPTY = new Start(0, List.of(), 0);

    public record Earlier(CollectionKind kind, long oldGrowthBytes) {}
}
