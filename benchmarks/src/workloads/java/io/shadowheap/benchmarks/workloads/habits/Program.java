package io.shadowheap.benchmarks.workloads.habits;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.stream.Stream;

/** A short program with one habit of memory. What leaks is allocated under a method named {@code leak()}. */
public record Program(String name, String habit, boolean leaks, Callable<Step> start) {
    static final int STEPS = 20_000;

    /** One request's work, on top of the garbage that every program makes. */
    public interface Step {
        void run(int step) throws Exception;
    }

    public static List<Program> all() {
        return Stream.of(Leaking.PROGRAMS, OnLibraries.PROGRAMS, Sound.PROGRAMS)
                .flatMap(List::stream)
                .sorted(Comparator.comparing(program -> !program.leaks()))
                .toList();
    }

    public static Optional<Program> named(String name) {
        return all().stream().filter(program -> program.name().equals(name)).findFirst();
    }
}
