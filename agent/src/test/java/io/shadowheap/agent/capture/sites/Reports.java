package io.shadowheap.agent.capture.sites;

import static org.assertj.core.api.Assertions.assertThat;

import io.shadowheap.agent.testing.Child;
import io.shadowheap.agent.testing.Fork;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import java.util.stream.Collectors;
import org.objectweb.asm.ClassReader;

/** Runs hosts with {@link Bench} as their agent, and reads what they report. */
final class Reports {
    private Reports() {}

    static Fork withBench(Fork fork) throws IOException {
        Path jar = Files.createTempFile("shadowheap-bench", ".jar");
        jar.toFile().deleteOnExit();
        Manifest manifest = new Manifest();
        manifest.getMainAttributes().putValue("Manifest-Version", "1.0");
        manifest.getMainAttributes().putValue("Premain-Class", Bench.class.getName());
        manifest.getMainAttributes().putValue("Can-Retransform-Classes", "true");
        new JarOutputStream(Files.newOutputStream(jar), manifest).close();
        return fork.flags("-javaagent:" + jar);
    }

    /** For a host that starts a {@link Census}. */
    static Fork withCapture(Fork fork) throws IOException {
        return withBench(fork).classPath(SitesCapture.class).classPath(ClassReader.class);
    }

    /** Runs a host to its end, which must be clean. */
    static Map<String, String> of(int jdk, Class<?> main, String... flags) {
        try (Child host = withCapture(Fork.onJdk(jdk).flags(flags)).start(main)) {
            assertThat(host.exitCode()).as("%s", host).isZero();
            return in(host);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static Map<String, String> in(Child host) {
        return host.stdout()
                .lines()
                .map(line -> line.split(" = ", 2))
                .filter(pair -> pair.length == 2)
                .collect(Collectors.toMap(pair -> pair[0], pair -> pair[1]));
    }
}
