package io.shadowheap.agent.testing;

import java.io.File;
import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Describes a JVM for a test to start: {@code Fork.onJdk(21).agent("port=0").flags("-Xmx64m").start(Host.class)}. */
public final class Fork {
    public static final Path JAR = Path.of(System.getProperty("shadowheap.jar", "target/shadowheap.jar"));
    public static final Path ROOT = Path.of(System.getProperty("shadowheap.root", ".."));

    private final List<String> command = new ArrayList<>();
    private final List<String> classPath = new ArrayList<>();
    private final Map<String, String> environment = new HashMap<>();

    private Path jar = JAR;

    private Fork(Path home) {
        command.add(home.resolve("bin/java").toString());
    }

    public static Fork java() {
        return new Fork(Path.of(System.getProperty("java.home")));
    }

    public static Fork onJdk(int release) {
        return new Fork(Needs.jdk(release));
    }

    public static Fork at(Path home) {
        return new Fork(home);
    }

    /** Starts the JVM by way of a program, such as {@code unshare}, that takes a command as its last arguments. */
    public Fork through(Object... program) {
        command.addAll(0, words(program));
        return this;
    }

    /** Uses a copy of the jar from here on. */
    public Fork jar(Path copy) {
        jar = copy;
        return this;
    }

    public Fork agent(String options) {
        return flags("-javaagent:" + jar + (options.isEmpty() ? "" : "=" + options));
    }

    public Fork flags(String... flags) {
        command.addAll(List.of(flags));
        return this;
    }

    /** For a test to which the JIT is nothing: C2 takes up to half of a short run's CPU time. */
    public Fork withoutC2() {
        return flags("-XX:TieredStopAtLevel=1");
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

    /** Starts the packaged command line; {@link CommandRun} waits for it too. */
    public Child shadowheap(Object... args) {
        flags("-jar", jar.toString()).command.addAll(words(args));
        return launch();
    }

    static List<String> words(Object... objects) {
        return Stream.of(objects).map(String::valueOf).toList();
    }

    private Child launch() {
        ProcessBuilder builder = new ProcessBuilder(command);
        builder.environment().putAll(environment);
        return Child.start(builder);
    }
}
