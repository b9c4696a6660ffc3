package io.shadowheap.agent.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.shadowheap.agent.testing.Child;
import io.shadowheap.agent.testing.Fork;
import java.io.IOException;
import org.junit.jupiter.api.Test;

class UsageIT {
    @Test
    void jvmFlagsInTheWrongPlaceAreToldWhereToGo() throws IOException {
        try (Child command = Fork.java().shadowheap("whatif", "pom.xml", "-Xmn64m")) {
            assertThat(command.exitCode()).isEqualTo(Failure.BAD_INPUT);
            assertThat(command.stderr()).hasLineCount(1).contains("-Xmn64m", "put JVM flags after --");
        }
    }

    @Test
    void helpTakesTheNameOfACommand() throws IOException {
        try (Child command = Fork.java().shadowheap("help", "report")) {
            assertThat(command.exitCode()).isZero();
            assertThat(command.stdout()).contains("Usage: shadowheap report");
        }
    }
}
