package io.shadowheap.simulator.whatif;

import io.shadowheap.simulator.demography.Demography;
import java.util.List;

/**
 * All that a what-if question gets.
 *
 * @param today what the recorded heap really did
 * @param ignored the words of the question that do not concern the heap
 */
public record Answer(Prediction prediction, Demography.Recorded today, List<Caveat> caveats, List<String> ignored) {}
