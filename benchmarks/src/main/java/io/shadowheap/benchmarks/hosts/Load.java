package io.shadowheap.benchmarks.hosts;

import io.shadowheap.benchmarks.fork.LoggedProcess;
import io.shadowheap.benchmarks.fork.Visitors;
import io.shadowheap.benchmarks.workloads.RowsServlet;
import java.io.IOException;
import java.time.Duration;
import java.util.regex.Pattern;

/** The work that a host is doing. */
sealed interface Load {
    /** Returns when a further stretch of it is done. */
    void awaitMore() throws IOException, InterruptedException;

    /** Ends the host; a server must exit with 0. */
    void finish() throws IOException, InterruptedException;

    String done() throws IOException;

    long failures();

    /** Each page is compared with the one expected. */
    record Requests(LoggedProcess program, Visitors visitors) implements Load {
        private static final int PER_SECOND = 200;
        private static final int STRETCH = 600;

        static Requests start(LoggedProcess program) throws IOException, InterruptedException {
            var visitors = new Visitors(
                    program.awaitPort(),
                    PER_SECOND,
                    page -> page.body().equals(RowsServlet.rows(page.term(), Integer.toString(page.category()))));
            visitors.start(Duration.ofDays(1));
            return new Requests(program, visitors);
        }

        @Override
        public void awaitMore() throws InterruptedException {
            long goal = visitors.requests() + STRETCH;
            while (visitors.requests() < goal) {
                Thread.sleep(50);
            }
        }

        @Override
        public void finish() throws IOException, InterruptedException {
            visitors.stop();
            program.finish();
        }

        @Override
        public String done() {
            return visitors.requests() + " requests";
        }

        @Override
        public long failures() {
            return visitors.failures();
        }
    }

    /** Maven compiles one module again and again. It would end at a build that failed, so each new one is proof. */
    record Builds(LoggedProcess program) implements Load {
        private static final String BUILD = "Compiling \\d+ source files";

        @Override
        public void awaitMore() throws IOException, InterruptedException {
            program.await("(?s)\\A(?>.*?(" + BUILD + ")){" + (builds() + 2) + "}");
        }

        @Override
        public void finish() {
            program.close();
        }

        @Override
        public String done() throws IOException {
            return builds() + " builds";
        }

        @Override
        public long failures() {
            return 0;
        }

        private long builds() throws IOException {
            return Pattern.compile(BUILD).matcher(program.output()).results().count();
        }
    }
}
