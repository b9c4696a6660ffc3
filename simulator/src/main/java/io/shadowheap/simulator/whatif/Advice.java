package io.shadowheap.simulator.whatif;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Flags that work when appended to today's.
 *
 * @param flags empty when nothing is worth changing
 * @param reason one sentence
 * @param tradeOff what the flags give up, if anything
 * @param unchanged today's flags, predicted in the same way: the gain is the difference from this
 */
public record Advice(
        List<String> flags,
        String reason,
        @Nullable String tradeOff,
        Prediction expected,
        Prediction unchanged,
        List<Caveat> caveats) {}
