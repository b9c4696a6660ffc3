package io.shadowheap.benchmarks.hosts;

import static java.util.Objects.requireNonNull;

import io.shadowheap.benchmarks.fork.Jdk;
import io.shadowheap.benchmarks.fork.LoggedProcess;
import io.shadowheap.benchmarks.fork.WorkloadJvm;
import io.shadowheap.benchmarks.workloads.RedeployingTomcat;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** The real programs, and how to start each. */
enum Host {
    SPRING,
    TOMCAT,
    GROOVY,
    MAVEN;

    private static final Path PROJECT = WorkloadJvm.ROOT.resolve("benchmarks/hosts");

    /** More than Maven gets through in a visit. */
    private static final int BUILDS = 200;

    String word() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** Builds or copies what it needs. */
    void prepare(Path directory) throws IOException, InterruptedException {
        switch (this) {
            case SPRING, GROOVY ->
                LoggedProcess.run(directory.resolve("build.txt"), "mvn", "-B", "-f", PROJECT.toString(), "package");
            case MAVEN -> copySimulator(directory);
            case TOMCAT -> {}
        }
    }

    /** Its working directory is the one that was prepared. */
    ProcessBuilder command(Jdk jdk, List<String> flags) {
        return switch (this) {
            case SPRING -> java(jdk, flags, "-jar", PROJECT + "/target/spring-shop.jar");
            case TOMCAT ->
                java(jdk, flags, "-cp", System.getProperty("java.class.path"), RedeployingTomcat.class.getName());
            case GROOVY -> java(jdk, flags, "-jar", PROJECT + "/target/groovy.jar", PROJECT + "/shop.groovy");
            case MAVEN -> maven(jdk, flags);
        };
    }

    Load load(LoggedProcess program) throws IOException, InterruptedException {
        return this == MAVEN ? new Load.Builds(program) : Load.Requests.start(program);
    }

    private static ProcessBuilder java(Jdk jdk, List<String> flags, String... arguments) {
        var command = new ArrayList<>(List.of(jdk.java().toString()));
        command.addAll(flags);
        command.addAll(List.of(arguments));
        return new ProcessBuilder(command);
    }

    private static ProcessBuilder maven(Jdk jdk, List<String> flags) {
        var command = new ArrayList<>(List.of("mvn", "-B", "-f", "simulator/pom.xml"));
        Collections.nCopies(BUILDS, List.of("clean", "compile")).forEach(command::addAll);
        var builder = new ProcessBuilder(command);
        builder.environment().put("JAVA_HOME", jdk.home().toString());
        builder.environment().put("MAVEN_OPTS", String.join(" ", flags));
        return builder;
    }

    private static void copySimulator(Path directory) throws IOException {
        String rules = "simulator/src/main/java/io/shadowheap/simulator/rules";
        for (String part : List.of("pom.xml", "simulator/pom.xml", rules)) {
            try (Stream<Path> paths = Files.walk(WorkloadJvm.ROOT.resolve(part))) {
                for (Path file : paths.filter(Files::isRegularFile).toList()) {
                    Path copy = directory.resolve(WorkloadJvm.ROOT.relativize(file));
                    Files.createDirectories(requireNonNull(copy.getParent()));
                    Files.write(copy, Files.readAllBytes(file));
                }
            }
        }
    }
}
