package io.shadowheap.agent.harm;

import io.shadowheap.agent.testing.Child;
import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.lang.reflect.Method;
import java.nio.charset.StandardCharsets;

/** How a test drives its host: each line on stdin names a static method, and is answered with what that returns. */
final class Steps {
    static final int MIB = 1 << 20;
    static final int EXIT_CODE = 7;
    static volatile Object garbage;

    private Steps() {}

    /** In the host. At the end of input it exits while other threads allocate. */
    static void serve(Class<?> host) throws Exception {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
        for (String line = in.readLine(); line != null; line = in.readLine()) {
            Method step = host.getDeclaredMethod(line.split(" ", 2)[0]);
            System.out.println(line + ": " + step.invoke(null) + ";");
        }
        for (int i = 0; i < 2; i++) {
            new Thread(() -> churn(Long.MAX_VALUE)).start();
        }
        churn(8 * MIB);
        System.exit(EXIT_CODE);
    }

    static void churn(long bytes) {
        for (long i = 0; i < bytes / 128; i++) {
            garbage = new byte[112];
        }
    }

    /** In the test: starts a step, and returns the start of its answer. */
    static String begin(Child host, String step) {
        String line = step + " " + host.stdout().length();
        host.send(line);
        return line + ": ";
    }

    /** In the test: the answer to a step. */
    static String run(Child host, String step) {
        return answer(host, begin(host, step));
    }

    static String answer(Child host, String start) {
        String out = host.awaitOutput(start).stdout();
        return out.substring(out.indexOf(start) + start.length(), out.indexOf(";\n", out.indexOf(start)));
    }
}
