package io.shadowheap.benchmarks.overhead;

import io.shadowheap.benchmarks.fork.Case;
import io.shadowheap.benchmarks.workloads.Workload;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/**
 * Runs one case under several variants. Their JVMs live side by side and take turns, a pass at a time in shuffled
 * order, so that a machine's changing speed touches them alike.
 */
final class Visit {
    private final Case each;
    private final Tools tools;
    private final Map<Variant, Run> runs = new EnumMap<>(Variant.class);
    private final Map<Variant, String> failures = new EnumMap<>(Variant.class);

    private interface Step {
        void take(Variant variant) throws IOException, InterruptedException;
    }

    Visit(Case each, Tools tools) {
        this.each = each;
        this.tools = tools;
    }

    List<Observation> observe(String setup, int number, List<Variant> variants, int warmPasses)
            throws InterruptedException {
        try {
            inTurn(variants, variant -> {
                runs.put(variant, new Run(each, variant, tools));
                run(variant).coldPass();
            });
            if (each.workload() != Workload.EMPTY) {
                inTurn(variants, variant -> run(variant).pass());
                for (int pass = 0; pass < warmPasses; pass++) {
                    inTurn(variants, variant -> run(variant).warmPass());
                }
            }
            inTurn(variants, variant -> run(variant).finish());
        } finally {
            runs.values().forEach(Run::close);
        }
        return variants.stream()
                .map(variant -> observation(setup, number, variant))
                .toList();
    }

    private void inTurn(List<Variant> variants, Step step) throws InterruptedException {
        var order = new ArrayList<>(variants);
        order.removeAll(failures.keySet());
        Collections.shuffle(order);
        for (Variant variant : order) {
            try {
                step.take(variant);
            } catch (IOException e) {
                failures.put(variant, Objects.requireNonNullElse(e.getMessage(), e.toString()));
                Optional.ofNullable(runs.remove(variant)).ifPresent(Run::close);
            }
        }
    }

    private Observation observation(String setup, int number, Variant variant) {
        Run run = runs.get(variant);
        return new Observation(
                setup,
                number,
                each.workload(),
                Observation.jvmOf(each),
                each.jdk().version(),
                variant,
                run == null ? 0 : run.checksum(),
                run == null ? Map.of() : run.figures,
                failures.get(variant));
    }

    private Run run(Variant variant) {
        return Objects.requireNonNull(runs.get(variant));
    }
}
