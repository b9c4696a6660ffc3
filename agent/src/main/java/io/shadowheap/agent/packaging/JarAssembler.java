package io.shadowheap.agent.packaging;

import java.io.BufferedOutputStream;
import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.jar.Attributes;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Packs the launcher, and the class path that this program runs with, into shadowheap.jar. All but the
 * launcher goes under a prefix and a suffix, where no class loader or class path scanner of the host looks.
 */
public final class JarAssembler {
    private static final String LAUNCHER = "io.shadowheap.launcher.Launcher";
    private static final Pattern BUILD_TOOLS = Pattern.compile("(byte-buddy|asm-jdk-bridge)-.*");
    private static final String LICENCES = "META-INF/shadowheap/licences/";
    private static final Pattern LICENCE =
            Pattern.compile("(?i)(META-INF/)?(LICEN[CS]E|NOTICE|AL2\\.0|LGPL2\\.1)[^/]*");
    private static final Pattern UNUSED = Pattern.compile("module-info\\.class|META-INF/(?!services/|resources/).*"
            + "|jdk/internal/.*|io/shadowheap/agent/packaging/.*|com/sun/jna/(aix|sunos|dragonflybsd|openbsd)-.*"
            + "|io/micrometer/core/(aop|ipc|instrument/(dropwizard|logging|binder/(?!jvm/|system/)\\w+))/.*");

    private final Map<String, byte[]> entries = new TreeMap<>();

    private final List<String> libraries = new ArrayList<>();

    private JarAssembler() {}

    /** Takes the jar to write and the version. */
    public static void main(String[] args) throws IOException {
        JarAssembler assembler = new JarAssembler();
        for (String element : System.getProperty("java.class.path").split(File.pathSeparator)) {
            assembler.add(Path.of(element));
        }
        assembler.write(Path.of(args[0]), args[1]);
    }

    private void add(Path element) throws IOException {
        if (Files.isDirectory(element)) {
            add(filesUnder(element), "shadowheap");
            return;
        }
        String library = String.valueOf(element.getFileName()).replace(".jar", "");
        if (BUILD_TOOLS.matcher(library).matches()) {
            return;
        }
        try (FileSystem jar = FileSystems.newFileSystem(element)) {
            libraries.add(library);
            add(filesUnder(jar.getPath("/")), library);
        }
    }

    private void add(Map<String, byte[]> files, String library) {
        files.forEach((name, bytes) -> {
            if (name.startsWith("io/shadowheap/launcher/")) {
                entries.put(name, bytes);
            } else if (name.endsWith(".class") && !UNUSED.matcher(name).matches()) {
                Lambdas.expand(LibraryIsolation.apply(RecordMethods.apply(bytes)))
                        .forEach((type, classFile) -> entries.putIfAbsent(hidden(type + ".class"), classFile));
            } else if (LICENCE.matcher(name).matches()) {
                entries.put(LICENCES + library + "/" + name.replace("META-INF/", ""), bytes);
            } else if (!UNUSED.matcher(name).matches()) {
                entries.putIfAbsent(hidden(name), bytes);
            }
        });
    }

    /** The launcher's PrivateLoader reads this layout. */
    private static String hidden(String name) {
        return "META-INF/shadowheap/private/" + name + ".bin";
    }

    private static Map<String, byte[]> filesUnder(Path root) throws IOException {
        Map<String, byte[]> files = new TreeMap<>();
        try (Stream<Path> paths = Files.walk(root)) {
            for (Path path : paths.filter(Files::isRegularFile).toList()) {
                files.put(root.relativize(path).toString().replace(File.separatorChar, '/'), Files.readAllBytes(path));
            }
        }
        return files;
    }

    /** Replaces the jar in one step, since a running JVM may be reading the old one. */
    private void write(Path jar, String version) throws IOException {
        entries.put(LICENCES + "LIBRARIES", (String.join("\n", libraries) + "\n").getBytes(StandardCharsets.UTF_8));
        Path draft = Path.of(jar + ".part");
        try (JarOutputStream out =
                new JarOutputStream(new BufferedOutputStream(Files.newOutputStream(draft)), manifest(version))) {
            for (Map.Entry<String, byte[]> entry : entries.entrySet()) {
                out.putNextEntry(new JarEntry(entry.getKey()));
                out.write(entry.getValue());
            }
        }
        Files.move(draft, jar, StandardCopyOption.ATOMIC_MOVE);
    }

    private static Manifest manifest(String version) {
        Manifest manifest = new Manifest();
        Attributes attributes = manifest.getMainAttributes();
        attributes.putValue("Manifest-Version", "1.0");
        attributes.putValue("Implementation-Title", "shadowheap");
        attributes.putValue("Implementation-Version", version);
        attributes.putValue("Main-Class", LAUNCHER);
        attributes.putValue("Premain-Class", LAUNCHER);
        attributes.putValue("Agent-Class", LAUNCHER);
        attributes.putValue("Enable-Native-Access", "ALL-UNNAMED");
        attributes.putValue("Can-Retransform-Classes", "true");
        return manifest;
    }
}
