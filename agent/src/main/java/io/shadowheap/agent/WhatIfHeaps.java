package io.shadowheap.agent;

import io.shadowheap.agent.options.BadOptionException;
import io.shadowheap.simulator.demography.Demography;
import io.shadowheap.simulator.rules.BadFlagException;
import io.shadowheap.simulator.rules.FlagReader;
import io.shadowheap.simulator.rules.HeapFlags;
import io.shadowheap.simulator.snapshot.ShadowHeap;
import io.shadowheap.simulator.whatif.LiveHeap;
import io.shadowheap.simulator.whatif.Predictor;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

/** The live heaps that {@code whatif=} asks for. They are brought up to date when someone looks. */
final class WhatIfHeaps {
    /** The first few collections are mostly start-up, and what a heap has counted it cannot take back. */
    private static final int LEAST_COLLECTIONS = 3;

    private final Map<String, LiveHeap> heaps = new LinkedHashMap<>();

    /** Throws {@link BadOptionException} for flags that give no heap, or that do not concern it. */
    void open(List<String> texts, HeapFlags real) {
        for (String text : texts) {
            try {
                if (!real.collector().isMirrored()) {
                    throw new BadFlagException(
                            "there is no mirror under " + real.collector().title());
                }
                FlagReader.Result read = Predictor.read(real, List.of(text));
                if (!read.ignored().isEmpty()) {
                    throw new BadFlagException(read.ignored().get(0) + " is no heap flag");
                }
                heaps.put(text, new LiveHeap(read.flags()));
            } catch (BadFlagException e) {
                throw new BadOptionException("whatif=" + text + " cannot be used: " + e.getMessage());
            }
        }
    }

    synchronized Map<String, ShadowHeap> states(Supplier<Optional<Demography>> latest) {
        Map<String, ShadowHeap> states = new LinkedHashMap<>();
        if (!heaps.isEmpty()) {
            latest.get()
                    .filter(demography -> demography.recorded().youngCollections() >= LEAST_COLLECTIONS)
                    .ifPresent(demography -> heaps.forEach((name, heap) -> states.put(name, heap.advance(demography))));
        }
        return states;
    }
}
