package io.shadowheap.agent.options;

import java.io.File;

/** Names an application after its main class or jar. Its arguments may hold secrets and are never kept. */
public final class ApplicationName {
    private ApplicationName() {}

    static String ofThisJvm() {
        return of(System.getProperty("sun.java.command", ""), System.getProperty("java.class.path", ""));
    }

    /** Takes the properties {@code sun.java.command} and {@code java.class.path}. */
    public static String of(String command, String classPath) {
        // With -jar the class path is the jar, which is the only way to tell where a path with spaces ends.
        boolean runsJar = !classPath.isEmpty() && (command + " ").startsWith(classPath + " ");
        String main = runsJar ? classPath : command.substring(0, (command + " ").indexOf(' '));
        String name = main.substring(Math.max(main.lastIndexOf('/'), main.lastIndexOf(File.separatorChar)) + 1);
        return name.isEmpty() ? "java" : name;
    }
}
