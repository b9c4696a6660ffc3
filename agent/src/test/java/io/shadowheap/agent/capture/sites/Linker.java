package io.shadowheap.agent.capture.sites;

import java.io.IOException;
import java.net.URI;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Has the JVM link, and so verify, every class of its own modules, or of the jars in the directory {@code jars}. */
public final class Linker {
    private static final Map<String, Integer> OUTCOMES = new TreeMap<>();

    private Linker() {}

    public static void main(String[] args) throws IOException {
        SitesCapture capture = new Census().start(64 << 20);
        if (System.getProperty("jars") == null) {
            linkModules();
        } else {
            linkJars(Path.of(System.getProperty("jars")));
        }
        OUTCOMES.forEach(Bench::report);
        Bench.report("rewritten", capture.classesRewritten());
        capture.skipped().forEach(Bench::report);
    }

    private static void linkModules() throws IOException {
        for (Module module : ModuleLayer.boot().modules()) {
            linkAll(
                    FileSystems.getFileSystem(URI.create("jrt:/")).getPath("/modules", module.getName()),
                    module.getClassLoader());
        }
    }

    private static void linkJars(Path directory) throws IOException {
        List<Path> jars = files(directory, ".jar");
        URL[] urls = new URL[jars.size()];
        for (int i = 0; i < urls.length; i++) {
            urls[i] = jars.get(i).toUri().toURL();
        }
        ClassLoader loader = new URLClassLoader(urls, ClassLoader.getPlatformClassLoader());
        for (Path jar : jars) {
            try (FileSystem entries = FileSystems.newFileSystem(jar)) {
                linkAll(entries.getPath("/"), loader);
            }
        }
    }

    private static void linkAll(Path root, ClassLoader loader) throws IOException {
        for (Path file : files(root, ".class")) {
            String name = root.relativize(file).toString().replace(".class", "").replace('/', '.');
            // META-INF, module-info and package-info
            if (!name.contains("-")) {
                OUTCOMES.merge(link(name, loader), 1, Integer::sum);
            }
        }
    }

    private static String link(String name, ClassLoader loader) {
        try {
            // Reflection links a class without initializing it.
            var unused = Class.forName(name, false, loader).getConstructors();
            return "verified";
        } catch (VerifyError | ClassFormatError e) {
            System.err.println(name + ": " + e);
            return "failed";
        } catch (ClassNotFoundException | LinkageError needsAnAbsentLibrary) {
            return "unlinkable";
        }
    }

    private static List<Path> files(Path root, String ending) throws IOException {
        try (Stream<Path> paths = Files.walk(root)) {
            return paths.filter(path -> path.toString().endsWith(ending))
                    .sorted()
                    .toList();
        }
    }
}
