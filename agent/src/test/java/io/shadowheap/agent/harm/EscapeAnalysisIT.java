package io.shadowheap.agent.harm;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import io.shadowheap.agent.testing.Child;
import io.shadowheap.agent.testing.Fork;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The JIT's profiles of the JDK's code are shared, so a rare path that the agent takes can slow the host for good. */
class EscapeAnalysisIT {
    private static final String DONE = " bytes";

    @ParameterizedTest
    @ValueSource(ints = {17, 21, 25})
    void theJitStillRemovesTheHostsStringBuilders(int jdk) throws IOException {
        try (Child alone = Fork.onJdk(jdk).flags("-Xbatch").start(Host.class);
                Child watched = Fork.onJdk(jdk)
                        .flags("-Xbatch")
                        .agent("port=0,capture=jvm,sample=8m")
                        .start(Host.class)) {
            watched.scrape();

            assertThat(bytesPerCall(watched)).isLessThanOrEqualTo(bytesPerCall(alone));
        }
    }

    private static long bytesPerCall(Child host) {
        return Long.parseLong(host.send("").awaitOutput(DONE).stdout().split(DONE, 2)[0]);
    }

    public static final class Host {
        private static final int CALLS = 20_000;

        public static void main(String[] args) throws IOException {
            System.in.read();
            var threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
            long least = Long.MAX_VALUE;
            for (int round = 0; round < 20; round++) {
                long before = threads.getCurrentThreadAllocatedBytes();
                for (int i = 0; i < CALLS; i++) {
                    Steps.garbage = repeat("ab", 2 + i % 2);
                }
                least = Math.min(least, (threads.getCurrentThreadAllocatedBytes() - before) / CALLS);
            }
            System.out.println(least + DONE);
        }

        private static String repeat(String text, int times) {
            StringBuilder builder = new StringBuilder();
            for (int i = 0; i < times; i++) {
                builder.append(text);
            }
            return builder.toString();
        }
    }
}
