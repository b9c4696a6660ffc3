package io.shadowheap.agent.hosting;

import static org.assertj.core.api.Assertions.assertThat;

import io.shadowheap.agent.testing.Child;
import java.io.IOException;
import java.util.List;

/** Prints a line, allocates until stdin ends, and exits with a code of its own. */
public final class PlainHost {
    static final String OUTPUT = "ready\n";
    static final int EXIT_CODE = 7;
    static final long BYTES_FOR_EACH_LINE = 200_000L * 1024;
    static volatile Object garbage;

    private PlainHost() {}

    public static void main(String[] args) throws IOException {
        System.out.print(OUTPUT);
        for (int next = System.in.read(); next >= 0; next = System.in.read()) {
            for (int i = 0; next == '\n' && i < 200_000; i++) {
                garbage = new byte[1008];
            }
        }
        System.exit(EXIT_CODE);
    }

    /** Ends the host, checks that it ran as it would have alone, and returns the lines on its stderr. */
    public static List<String> finishUnharmed(Child host) {
        assertThat(host.exitCode()).as("%s", host).isEqualTo(EXIT_CODE);
        assertThat(host.stdout()).isEqualTo(OUTPUT);
        return host.stderrLines();
    }
}
