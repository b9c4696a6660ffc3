package io.shadowheap.agent.cli;

import static io.shadowheap.agent.testing.CommandRun.shadowheap;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class UsageIT {
    @Test
    void jvmFlagsInTheWrongPlaceAreToldWhereToGo() {
        assertThat(shadowheap("whatif", "pom.xml", "-Xmn64m").assertRefused(Failure.BAD_INPUT, "-Xmn64m"))
                .contains("put JVM flags after --");
    }

    @Test
    void helpTakesTheNameOfACommand() {
        assertThat(shadowheap("help", "report").text()).contains("Usage: shadowheap report");
    }
}
