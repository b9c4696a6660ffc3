package io.shadowheap.agent.hosting;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import io.shadowheap.agent.testing.Child;
import io.shadowheap.agent.testing.Fork;
import io.shadowheap.agent.testing.RawHttp;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** However the agent's start goes, the host runs as it would have alone, and stderr gets a line. */
class StartUpIT {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            prot=1         | 'prot' is not an option
            port=          | port has no value
            port=70000     | port=70000 is not a port
            sample=-1k     | sample=-1k is not a size
            """)
    void aBadOptionGetsOneLine(String options, String line) throws IOException {
        try (Child host = Fork.java().agent(options).start(PlainHost.class)) {
            assertThat(PlainHost.finishUnharmed(host))
                    .singleElement()
                    .asString()
                    .startsWith("shadowheap: " + line);
        }
    }

    @Test
    void aSecondJvmWithTheSameToolOptionsFindsThePortTaken() throws IOException {
        int port;
        try (ServerSocket free = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            port = free.getLocalPort();
        }
        String inherited = "-javaagent:" + Fork.JAR + "=capture=jvm,port=" + port;
        try (Child first = Fork.java()
                        .environment("JAVA_TOOL_OPTIONS", inherited)
                        .start(PlainHost.class)
                        .awaitOutput("ready");
                Child second =
                        Fork.java().environment("JAVA_TOOL_OPTIONS", inherited).start(PlainHost.class)) {
            assertThat(PlainHost.finishUnharmed(second))
                    .filteredOn(line -> !line.startsWith("Picked up JAVA_TOOL_OPTIONS"))
                    .singleElement()
                    .asString()
                    .startsWith("shadowheap: port " + port + " is in use");
            assertThat(first.scrape().sum("shadowheap_info")).isOne();
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {8, 11})
    void anOldJavaGetsOneLine(int release, @TempDir Path classes) throws IOException {
        Path source = Files.writeString(
                classes.resolve("Old.java"),
                "class Old { public static void main(String[] a) { System.out.println(\"ready\"); System.exit(7); } }");
        assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, "--release", "8", source.toString()))
                .isZero();

        try (Child host = Fork.onJdk(release).agent("port=0").classPath(classes).start("Old")) {
            assertThat(PlainHost.finishUnharmed(host))
                    .singleElement()
                    .asString()
                    .contains("needs 17 or later");
        }
    }

    @Test
    void withoutTheManagementModulesTheAgentSaysWhichItNeeds() throws IOException {
        try (Child host = Fork.java()
                .agent("port=0")
                .flags("--limit-modules=java.base,java.instrument")
                .start(PlainHost.class)) {
            assertThat(PlainHost.finishUnharmed(host))
                    .singleElement()
                    .asString()
                    .contains("jdk.management");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"sites", "jvm"})
    void theAgentRunsInATrimmedRuntime(String capture) throws IOException {
        String modules = "--limit-modules=java.instrument,java.logging,jdk.management";
        try (Child host =
                Fork.java().agent("port=0,capture=" + capture).flags(modules).start(PlainHost.class)) {
            assertThat(host.scrape().sum("shadowheap_info", "mirrored=true", "capture=" + capture))
                    .isOne();
            assertThat(RawHttp.get(host.url(), "/api/snapshot")).startsWith("HTTP/1.1 200");
            assertThat(PlainHost.finishUnharmed(host)).hasSize(1);
        }
    }

    @Test
    void aSecurityManagerGetsOneLine() throws IOException {
        try (Child host =
                Fork.onJdk(17).agent("port=0").flags("-Djava.security.manager").start(PlainHost.class)) {
            assertThat(PlainHost.finishUnharmed(host))
                    .singleElement()
                    .asString()
                    .contains("security manager");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"sites", "jvm"})
    void anAgentGivenTwiceRunsOnceFromAnyDirectory(String capture, @TempDir Path directory) throws IOException {
        // The JVM itself must be able to name the file, which it cannot in an ASCII locale.
        String accent = System.getProperty("sun.jnu.encoding").equals("UTF-8") ? "é" : "e";
        Path jar = Files.createDirectory(directory.resolve("my tools+" + accent + "%20"))
                .resolve("renamed.jar");
        Files.copy(Fork.JAR, jar);

        try (Child host = Fork.java()
                .flags("-javaagent:" + jar + "=port=0,capture=" + capture)
                .agent("port=0")
                .start(PlainHost.class)) {
            host.send("allocate")
                    .eventually(scrape -> assertThat(
                                    scrape.sum("shadowheap_site_allocated_bytes_total", "site=.*PlainHost.*|other"))
                            .isCloseTo(PlainHost.BYTES_FOR_EACH_LINE, withinPercentage(25)));
            assertThat(PlainHost.finishUnharmed(host))
                    .hasSize(2)
                    .last()
                    .asString()
                    .contains("already");
        }
    }
}
