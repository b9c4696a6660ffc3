package io.shadowheap.agent.hosting;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import io.shadowheap.agent.testing.Child;
import io.shadowheap.agent.testing.Fork;
import io.shadowheap.agent.testing.RawHttp;
import io.shadowheap.agent.testing.Setup;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** However the agent's start goes, the host runs as it would have alone, and stderr gets a line. */
class StartUpIT {
    static Stream<Arguments> badOptions() {
        return IntStream.of(17, 21, 25)
                .boxed()
                .flatMap(jdk -> Stream.of(
                        arguments(jdk, "prot=1", "'prot' is not an option"),
                                arguments(jdk, "port=", "port has no value"),
                        arguments(jdk, "port=70000", "port=70000 is not a port"),
                                arguments(jdk, "sample=-1k", "sample=-1k is not a size")));
    }

    @ParameterizedTest
    @MethodSource("badOptions")
    void aBadOptionGetsOneLine(int jdk, String options, String line) throws IOException {
        try (Child host = Fork.onJdk(jdk).withoutC2().agent(options).start(PlainHost.class)) {
            assertThat(PlainHost.finishUnharmed(host))
                    .singleElement()
                    .asString()
                    .startsWith("shadowheap: " + line);
        }
    }

    static Stream<Arguments> loopbackNames() {
        return Setup.eachWith("[::1]", "my-own-host");
    }

    @ParameterizedTest
    @MethodSource("loopbackNames")
    void awkwardValuesArriveIntact(Setup setup, String name, @TempDir Path directory) throws IOException {
        Path hosts = Files.writeString(directory.resolve("hosts"), "127.0.0.1 localhost\n127.0.0.2 my-own-host\n");
        Path recording = directory.resolve("C:\\a b\\out, k=v");
        try (Child host = setup.fork("port=0,host=" + name + ",record=\"" + recording + '"')
                .withoutC2()
                .flags("-Djdk.net.hosts.file=" + hosts)
                .start(PlainHost.class)) {
            assertThat(host.url()).hasHost(name.equals("[::1]") ? "[0:0:0:0:0:0:0:1]" : "127.0.0.2");
            assertThat(host.scrape().sum("shadowheap_info")).isOne();
            assertThat(PlainHost.finishUnharmed(host)).hasSize(1);
        }
        assertThat(recording).isNotEmptyFile();
    }

    @ParameterizedTest
    @EnumSource
    void aSecondJvmWhoseToolOptionsNameTheSamePortFindsItTaken(Setup setup) throws IOException {
        try (Child first = startWithToolOptions(setup, 0);
                Child second = startWithToolOptions(setup, first.url().getPort())) {
            assertThat(PlainHost.finishUnharmed(second))
                    .filteredOn(line -> !line.startsWith("Picked up JAVA_TOOL_OPTIONS"))
                    .singleElement()
                    .asString()
                    .startsWith("shadowheap: port " + first.url().getPort() + " is in use");
            assertThat(first.scrape().sum("shadowheap_info")).isOne();
        }
    }

    private static Child startWithToolOptions(Setup setup, int port) {
        return setup.java()
                .withoutC2()
                .environment("JAVA_TOOL_OPTIONS", "-javaagent:" + Fork.JAR + "=" + setup.options("port=" + port))
                .start(PlainHost.class);
    }

    @ParameterizedTest
    @ValueSource(ints = {8, 11})
    void anOldJavaGetsOneLine(int release, @TempDir Path classes) throws IOException {
        try (Child host = OldHost.start(Fork.onJdk(release).agent("port=0"), classes)) {
            assertThat(PlainHost.finishUnharmed(host))
                    .singleElement()
                    .asString()
                    .contains("needs 17 or later");
        }
    }

    @ParameterizedTest
    @EnumSource
    void withoutTheManagementModulesTheAgentSaysWhichItNeeds(Setup setup) throws IOException {
        try (Child host = setup.fork("port=0")
                .withoutC2()
                .flags("--limit-modules=java.base,java.instrument")
                .start(PlainHost.class)) {
            assertThat(PlainHost.finishUnharmed(host))
                    .singleElement()
                    .asString()
                    .contains("jdk.management");
        }
    }

    @ParameterizedTest
    @EnumSource
    void theAgentRunsInATrimmedRuntime(Setup setup) throws IOException {
        String modules = "--limit-modules=java.instrument,java.logging,jdk.management";
        try (Child host = setup.fork("port=0").withoutC2().flags(modules).start(PlainHost.class)) {
            assertThat(host.scrape().sum("shadowheap_info", "mirrored=true", "capture=" + setup.capture))
                    .isOne();
            assertThat(RawHttp.get(host.url(), "/api/snapshot")).startsWith("HTTP/1.1 200");
            assertThat(PlainHost.finishUnharmed(host)).hasSize(1);
        }
    }

    /** JDK 25 no longer starts with one. */
    @ParameterizedTest
    @EnumSource(mode = EnumSource.Mode.MATCH_NONE, names = ".*25")
    void aSecurityManagerGetsOneLine(Setup setup) throws IOException {
        try (Child host = setup.fork("port=0").flags("-Djava.security.manager").start(PlainHost.class)) {
            assertThat(PlainHost.finishUnharmed(host))
                    .singleElement()
                    .asString()
                    .contains("security manager");
        }
    }

    @ParameterizedTest
    @EnumSource
    void anAgentGivenTwiceRunsOnceFromAnyDirectory(Setup setup, @TempDir Path directory) throws IOException {
        // The JVM itself must be able to name the file, which it cannot in an ASCII locale.
        String accent = System.getProperty("sun.jnu.encoding").equals("UTF-8") ? "é" : "e";
        Path jar = Files.createDirectory(directory.resolve("my tools+" + accent + "%20"))
                .resolve("renamed.jar");
        Files.copy(Fork.JAR, jar);

        try (Child host = setup.java()
                .withoutC2()
                .jar(jar)
                .agent(setup.options("port=0"))
                .jar(Fork.JAR)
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
