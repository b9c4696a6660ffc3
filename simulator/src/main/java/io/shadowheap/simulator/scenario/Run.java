package io.shadowheap.simulator.scenario;

import java.util.List;
import java.util.stream.Stream;

/**
 * One program on one heap.
 *
 * @param file names the scenario in messages
 * @param label tells it from the scenario's other runs; may be empty
 */
public record Run(String file, String label, Settings settings, List<Step> steps) {
    public Run with(Settings other) {
        return new Run(file, label, other, steps);
    }

    /** Every step as written, those inside others too. */
    public Stream<Step> allSteps() {
        return steps.stream().flatMap(Step::withInner);
    }

    public Stream<Step.Allocate> allocations() {
        return allSteps().filter(Step.Allocate.class::isInstance).map(Step.Allocate.class::cast);
    }

    /** With links, named objects are arrays of references; without, all objects are arrays of bytes. */
    public boolean hasLinks() {
        return allSteps().anyMatch(Step.Link.class::isInstance);
    }

    public List<String> threads() {
        return allocations().map(Step.Allocate::thread).distinct().toList();
    }
}
