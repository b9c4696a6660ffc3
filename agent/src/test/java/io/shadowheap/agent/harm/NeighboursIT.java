package io.shadowheap.agent.harm;

import static io.shadowheap.agent.harm.Steps.run;
import static io.shadowheap.agent.testing.CommandRun.shadowheap;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import io.shadowheap.agent.testing.Child;
import io.shadowheap.agent.testing.Fork;
import io.shadowheap.agent.testing.Scrape;
import io.shadowheap.agent.testing.Setup;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class NeighboursIT {
    private static final Path AGENTS = Fork.JAR.resolveSibling("other-agents");
    private static final String ALL_WORK = "real BlockingOperationError true null";

    static Stream<Arguments> bothOrders() {
        return Setup.eachWith(true, false);
    }

    @ParameterizedTest
    @MethodSource("bothOrders")
    void jacocoMockitoAndBlockHoundWorkBeforeAndAfterADetach(Setup setup, boolean jacocoFirst) throws IOException {
        String jacoco =
                "-javaagent:" + AGENTS.resolve("org.jacoco.agent-runtime.jar") + "=output=none,includes=*.harm.*";
        String options = setup.options("port=0,sample=16k");
        Fork fork = jacocoFirst
                ? setup.java().flags(jacoco).agent(options)
                : setup.java().agent(options).flags(jacoco);
        try (Child host = fork.flags("-XX:+AllowRedefinitionToAddDeleteMethods", "-Djdk.attach.allowAttachSelf")
                .flags("-javaagent:" + AGENTS.resolve("mockito-core.jar"))
                .withoutC2()
                .classPath(AGENTS.resolve("*"))
                .start(Neighbours.class)) {
            run(host, "install");
            assertThat(run(host, "use")).isEqualTo(ALL_WORK);
            host.eventually(scrape -> assertThat(scrape.sum(
                            "shadowheap_site_allocated_bytes_total", "site=.*Service.call.*", "class=short.."))
                    .isCloseTo(Neighbours.BYTES_FOR_EACH_CALL, withinPercentage(20)));
            assertThat(shadowheap("detach", host.pid()).exitCode()).isZero();
            assertThat(run(host, "use")).isEqualTo(ALL_WORK);
            assertThat(host.exitCode()).isEqualTo(Steps.EXIT_CODE);
            assertThat(host.stderrLines())
                    .filteredOn(line -> line.startsWith("shadowheap"))
                    .hasSize(2);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {17, 21, 25})
    void theSamplerIsHeldOnlyWhileInUseAndLeftToWhoeverHasIt(int jdk) throws IOException {
        try (Child host = Fork.onJdk(jdk)
                .agent("port=0,capture=jvm")
                .classPath(AGENTS.resolve("async-profiler.jar"))
                .start(Neighbours.class)) {
            assertThat(run(host, "profile")).isEqualTo("false");
            assertThat(shadowheap("detach", host.pid()).exitCode()).isZero();
            assertThat(run(host, "profile")).isEqualTo("true");

            URI url = shadowheap("attach", host.pid(), "port=0").url();
            assertThat(Scrape.of(url).series("shadowheap_info", "capture=sites"))
                    .hasSize(1);
            assertThat(host.exitCode()).isEqualTo(Steps.EXIT_CODE);
            assertThat(host.stderr()).containsOnlyOnce("another tool holds the JVM's allocation sampler");
        }
    }
}
