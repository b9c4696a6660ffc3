package io.shadowheap.agent.hosting;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.jna.NativeLibrary;
import com.sun.net.httpserver.HttpServer;
import io.micrometer.core.instrument.Metrics;
import io.shadowheap.agent.testing.Child;
import io.shadowheap.agent.testing.Fork;
import io.shadowheap.agent.testing.RawHttp;
import io.shadowheap.agent.testing.Setup;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.TreeMap;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.logging.LogManager;
import javax.management.MBeanServer;
import javax.management.MBeanServerBuilder;
import javax.management.MBeanServerDelegate;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The host can tell nothing of the agent from the state that a JVM shares. */
class IsolationIT {
    private static final List<String> FORMATS = List.of(
            "text/plain",
            "application/openmetrics-text",
            "application/vnd.google.protobuf;proto=io.prometheus.client.MetricFamily");

    /** After a line on stdin, makes the choices that a JVM allows only once. */
    public static final class LateChooser {
        public static final class OwnLogManager extends LogManager {}

        public static final class OwnBuilder extends MBeanServerBuilder {
            @Override
            public MBeanServer newMBeanServer(String domain, MBeanServer outer, MBeanServerDelegate delegate) {
                System.out.println("own MBeanServer");
                return super.newMBeanServer(domain, outer, delegate);
            }
        }

        public static void main(String[] args) throws IOException {
            System.gc();
            System.in.read();
            new TreeMap<>(System.getProperties()).forEach((key, value) -> System.out.println(key + "=" + value));
            System.setProperty("java.util.logging.manager", OwnLogManager.class.getName());
            System.setProperty("javax.management.builder.initial", OwnBuilder.class.getName());
            System.setProperty("sun.net.httpserver.maxReqTime", "1");
            System.out.println(LogManager.getLogManager().getClass().getSimpleName());
            ManagementFactory.getPlatformMBeanServer();
            HttpServer server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
            server.start();
            try (Socket stalled = new Socket(
                    InetAddress.getLoopbackAddress(), server.getAddress().getPort())) {
                stalled.getOutputStream().write("GET / HT".getBytes(StandardCharsets.US_ASCII));
                System.out.println("dropped " + stalled.getInputStream().read());
            }
            server.stop(0);
        }
    }

    @ParameterizedTest
    @EnumSource
    void propertiesLoggingTheMBeanServerAndTheJdksHttpServerStayTheHosts(Setup setup) throws IOException {
        try (Child alone = setup.java().withoutC2().start(LateChooser.class).send("go");
                Child watched = setup.fork("port=0").withoutC2().start(LateChooser.class)) {
            for (String format : FORMATS) {
                assertThat(RawHttp.ask(watched.url(), "GET /metrics HTTP/1.1", "Accept: " + format))
                        .contains("jvm_memory_used_bytes");
            }
            for (String path : List.of("/api/snapshot", "/api/history", "/api/health")) {
                assertThat(RawHttp.get(watched.url(), path)).startsWith("HTTP/1.1 200");
            }

            assertThat(watched.send("go").exitCode()).isEqualTo(alone.exitCode());
            assertThat(alone.stdout()).endsWith("OwnLogManager\nown MBeanServer\ndropped -1\n");
            assertThat(watched.stdout().lines())
                    .containsExactlyElementsOf(alone.stdout().lines().toList());
            assertThat(watched.stderrLines()).hasSize(1);
            assertThat(watched.stderr()).doesNotContain("Unsafe");
        }
    }

    /** Uses its own JNA and Micrometer. */
    public static final class LibraryUser {
        public static void main(String[] args) throws IOException {
            System.in.read();
            System.out.println(
                    "abs " + NativeLibrary.getInstance("c").getFunction("abs").invokeInt(new Object[] {-3}));
            System.out.println("meters " + Metrics.globalRegistry.getMeters() + Metrics.globalRegistry.getRegistries());
        }
    }

    @ParameterizedTest
    @EnumSource
    void eachSideUsesItsOwnLibraries(Setup setup, @TempDir Path incompatible) throws IOException {
        for (String name : List.of(
                "org/objectweb/asm/ClassReader",
                "net/bytebuddy/ByteBuddy",
                "org/slf4j/LoggerFactory",
                "io/micrometer/prometheusmetrics/PrometheusMeterRegistry",
                "org/apache/hc/core5/http/HttpRequest")) {
            Path file = incompatible.resolve(name + ".class");
            Files.createDirectories(file.getParent());
            Files.writeString(file, "a version that cannot even be loaded");
        }
        Fork fork = setup.fork("port=0")
                .withoutC2()
                .flags("-Dio.prometheus.exporter.filter.metric_name_must_start_with=host_")
                .classPath(incompatible)
                .classPath(NativeLibrary.class)
                .classPath(Metrics.class)
                .classPath(io.micrometer.common.KeyValue.class);

        try (Child host = fork.start(LibraryUser.class)) {
            assertThat(host.scrape().sum("shadowheap_info", "mirrored=true", "capture=" + setup.capture))
                    .isOne();
            assertThat(host.scrape().sum("jvm_memory_used_bytes")).isPositive();
            assertThat(host.send("go").exitCode()).as("%s", host).isZero();
            assertThat(host.stdout()).isEqualTo("abs 3\nmeters [][]\n");
        }
    }

    @Test
    void theJarCarriesANoticeForEachOfItsLibraries() throws IOException {
        try (FileSystem jar = FileSystems.newFileSystem(Fork.JAR)) {
            Path licences = jar.getPath("META-INF/shadowheap/licences");
            List<String> named = List.of(
                    Files.readString(licences.resolve("shadowheap/NOTICE")).split("[\\s,]+"));

            assertThat(Files.readAllLines(licences.resolve("LIBRARIES")))
                    .anyMatch(library -> library.startsWith("micrometer-core-"))
                    .filteredOn(library -> !library.startsWith("simulator") && !Files.exists(licences.resolve(library)))
                    .map(library -> library.replaceFirst("-\\d.*", ""))
                    .isSubsetOf(named);
        }
    }

    @Test
    void theJarShowsAClassLoaderNothingButTheLauncher() throws IOException {
        try (JarFile jar = new JarFile(Fork.JAR.toFile())) {
            List<String> names = jar.stream().map(JarEntry::getName).toList();

            assertThat(names)
                    .filteredOn(name -> !name.startsWith("META-INF/shadowheap/"))
                    .contains("io/shadowheap/launcher/Launcher.class")
                    .allMatch(name -> name.equals(JarFile.MANIFEST_NAME) || name.startsWith("io/shadowheap/launcher/"));
            assertThat(names)
                    .filteredOn(name -> name.startsWith("META-INF/shadowheap/private/"))
                    .isNotEmpty()
                    .allMatch(name -> name.endsWith(".bin"));
        }
    }
}
