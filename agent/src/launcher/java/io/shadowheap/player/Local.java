package io.shadowheap.player;

import java.util.function.IntUnaryOperator;

/**
 * Makes an array that never escapes. C2 removes one only if its length is a constant, so this class is defined anew for
 * each length.
 */
public final class Local implements IntUnaryOperator {
    static final String LENGTH_PROPERTY = "local.length";

    private static final int LENGTH = Integer.getInteger(LENGTH_PROPERTY, 0);

    @Override
    public int applyAsInt(int value) {
        long[] local = new long[LENGTH];
        // The lock is a use that only escape analysis can remove. An array with none goes even without it.
        synchronized (local) {
            return local.length + value;
        }
    }
}
