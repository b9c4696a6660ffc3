package io.shadowheap.benchmarks.fork;

import io.shadowheap.benchmarks.workloads.Workload;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import picocli.CommandLine.Option;

/** The options that choose cases, shared by every benchmark. */
public final class Matrix {
    private static final String CHOICES = "Of ${COMPLETION-CANDIDATES}. Default: ${DEFAULT-VALUE}.";

    @Option(names = "--workloads", split = ",", paramLabel = "NAME", description = CHOICES)
    private List<Workload> workloads;

    @Option(names = "--collectors", split = ",", paramLabel = "NAME", description = CHOICES)
    private List<Collector> collectors;

    @Option(names = "--young", split = ",", paramLabel = "SIZE", description = CHOICES)
    private List<Young> youngSizes;

    @Option(
            names = "--java",
            paramLabel = "HOME",
            description = "A JDK to run on; may repeat. Default: those in SHADOWHEAP_TEST_JDKS, or else this one.")
    private List<Path> javaHomes = defaultJavaHomes();

    @Option(names = "--scale", paramLabel = "FACTOR", description = "Multiplies each workload's work. Default: 1.")
    private double scale = 1;

    /** Takes the defaults. */
    public Matrix(List<Workload> workloads, List<Collector> collectors, List<Young> youngSizes) {
        this.workloads = workloads;
        this.collectors = collectors;
        this.youngSizes = youngSizes;
    }

    /** Defaults to every combination of the tuning set. */
    public Matrix() {
        this(Workload.tuningSet(), List.of(Collector.values()), List.of(Young.values()));
    }

    public List<Case> cases() throws IOException {
        var cases = new ArrayList<Case>();
        for (Path home : javaHomes) {
            Jdk jdk = Jdk.at(home);
            for (Workload workload : workloads) {
                for (Collector collector : collectors) {
                    youngSizes.forEach(young -> cases.add(new Case(workload, collector, young, jdk, scale)));
                }
            }
        }
        return cases;
    }

    /** The cases, for a benchmark that needs one size of young generation. */
    public List<Case> cases(Young young) throws IOException {
        youngSizes = List.of(young);
        return cases();
    }

    private static List<Path> defaultJavaHomes() {
        String listed = System.getenv().getOrDefault("SHADOWHEAP_TEST_JDKS", "");
        String homes = listed.isBlank() ? System.getProperty("java.home") : listed;
        return Stream.of(homes.split(File.pathSeparator)).map(Path::of).toList();
    }
}
