package io.shadowheap.agent.testing;

import java.io.File;
import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Describes a JVM for a test to start: {@code Fork.onJdk(21).agent("port=0").flags("-Xmx64m").start(Host.class)}. */
public final class Fork {
    public static final Path JAR = Path.of(System.getProperty("shadowheap.jar", "target/shadowheap.jar"));
    public static final Path ROOT = Path.of(System.getProperty("shadowheap.root", ".."));

    private final List<String> command = new ArrayList<>();
    private final List<String> classPath = new ArrayList<>();
    private final Map<String, String> environment = new HashMap<>();

    private Fork(Path home) {
        command.add(home.resolve("bin/java").toString());
    }

    public static Fork java() {
        return new Fork(Path.of(System.getProperty("java.home")));
    }

    public static Fork onJdk(int release) {
        return new Fork(Needs.jdk(release));
    }

    public Fork agent(String options) {
        return flags("-javaagent:" + JAR + (options.isEmpty() ? "" : "=" + options));
    }

    public Fork flags(String... flags) {
        command.addAll(List.of(flags));
        return this;
    }

    public Fork classPath(Path element) {
        classPath.add(element.toString());
        return this;
    }

    /** Adds the jar or directory that holds this class. */
    public Fork classPath(Class<?> member) {
        return classPath(Path.of(URI.create(
                member.getProtectionDomain().getCodeSource().getLocation().toString())));
    }

    public Fork environment(String name, String value) {
        environment.put(name, value);
        return this;
    }

    public Child start(Class<?> main, String... args) {
        return classPath(main).start(main.getName(), args);
    }

    public Child start(String mainClass, String... args) {
        return flags("-cp", String.join(File.pathSeparator, classPath), mainClass)
                .flags(args)
                .launch();
    }

    /** Runs the packaged command line. */
    public Child shadowheap(String... args) {
        return flags("-jar", JAR.toString()).flags(args).launch();
    }

    private Child launch() {
        ProcessBuilder builder = new ProcessBuilder(command);
        builder.environment().putAll(environment);
        return Child.start(builder);
    }
}
