package io.shadowheap.agent.harm;

import static io.shadowheap.agent.harm.Steps.MIB;
import static io.shadowheap.agent.harm.Steps.run;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.shadowheap.agent.testing.Child;
import io.shadowheap.agent.testing.Fork;
import io.shadowheap.agent.testing.Setup;
import java.io.IOException;
import java.net.ConnectException;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class MeddlerIT {
    @TempDir
    Path directory;

    @ParameterizedTest
    @EnumSource
    void theHostFindsTheJvmAsItWouldAlone(Setup setup) throws IOException {
        String options = "port=0,sample=4k,record=" + directory.resolve("recording");
        try (Child alone = setup.java().start(Meddler.class, directory.toString());
                Child host = setup.fork(options).start(Meddler.class, directory.toString())) {
            host.scrape();
            for (String step : new String[] {"lateSettings", "ownThreads", "interruptAll", "finalizers"}) {
                assertThat(run(host, step)).as(step).isEqualTo(run(alone, step));
            }
            assertThat(run(host, "recordedExceptions")).isEqualTo("0");
            host.eventually(
                    scrape -> assertThat(scrape.sum("shadowheap_site_allocated_bytes_total", "site=.*Steps.churn.*"))
                            .isGreaterThan(48 * MIB));
            assertThat(host.exitCode()).isEqualTo(Steps.EXIT_CODE);
            assertThat(host.stderrLines()).hasSize(1);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"jvm", "sites"})
    void anAgentThatFailsSwitchesItselfOffAndSaysSoOnce(String capture) throws IOException {
        try (Child host =
                Fork.onJdk(17).agent("port=0,capture=" + capture).start(Meddler.class, directory.toString())) {
            host.scrape();
            assertThat(run(host, "stopTracer")).isEqualTo("true");
            assertThatThrownBy(host::scrape).hasCauseInstanceOf(ConnectException.class);
            assertThat(host.exitCode()).isEqualTo(Steps.EXIT_CODE);
            assertThat(host.stderrLines()).hasSize(2).last().asString().contains("switched itself off");
        }
    }
}
