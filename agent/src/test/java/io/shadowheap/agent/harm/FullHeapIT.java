package io.shadowheap.agent.harm;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.shadowheap.agent.stacks.OriginTable;
import io.shadowheap.agent.testing.Child;
import io.shadowheap.agent.testing.CommandRun;
import io.shadowheap.agent.testing.Fork;
import io.shadowheap.agent.testing.FullGc;
import io.shadowheap.agent.testing.RawHttp;
import io.shadowheap.agent.testing.Setup;
import io.shadowheap.simulator.trace.TraceEvent.OriginSeen;
import java.io.IOException;
import java.lang.instrument.Instrumentation;
import java.lang.reflect.Proxy;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class FullHeapIT {
    /** Generated classes have a "+" in their names, and are made anew after a failure. */
    private static final Pattern JDK_INITIALISER =
            Pattern.compile("Initializing '(java|jdk|sun|com/sun/management)[^'+]*'(?! ?\\(no method)");

    /** A host that fills its heap. */
    public static final class Filler {
        static Object[] held;
        static Object spare;

        static void fill() {
            for (int length = 1 << 14; length > 0; length /= 4) {
                try {
                    while (true) {
                        Object[] link = new Object[length];
                        link[0] = held;
                        held = link;
                    }
                } catch (OutOfMemoryError full) {
                    // Smaller ones may still fit.
                }
            }
        }

        /** Leaves room to serve, but too little for code that has never run. */
        public static void main(String[] args) throws IOException {
            System.out.println("ready");
            System.in.read();
            spare = new byte[3 << 20];
            fill();
            spare = null;
            FullGc.run();
            System.out.println("nearly full");
            System.in.readAllBytes();
        }
    }

    @Test
    void aNearlyFullHeapIsServedOnlyByCodeThatHasRunBefore() throws IOException {
        try (Child host = Fork.java()
                .flags("-XX:+UseSerialGC", "-Xmx128m", "-Xmn8m")
                .agent("capture=jvm,port=0")
                .start(Filler.class)) {
            assertThat(RawHttp.get(host.url(), "/assets/jvm-view.js")).startsWith("HTTP/1.1 200");
            assertThat(RawHttp.get(host.url(), "/api/whatif?flags=-Xmn")).startsWith("HTTP/1.1 4");
            host.send("").awaitOutput("nearly full");

            assertThat(RawHttp.get(host.url(), "/api/whatif")).startsWith("HTTP/1.1 503");
            assertThat(RawHttp.get(host.url(), "/assets/app.js")).startsWith("HTTP/1.1 200");
        }
    }

    @Test
    void anAttachToANearlyFullHeapIsRefused() throws IOException {
        try (Child host =
                Fork.java().flags("-XX:+UseSerialGC", "-Xmx128m", "-Xmn8m").start(Filler.class)) {
            host.send("").awaitOutput("nearly full");

            CommandRun.shadowheap("attach", host.pid(), "port=0").assertRefused(3, "the heap is nearly full");
            assertThat(host.exitCode()).isZero();
        }
    }

    /** Gives the agent collections of every kind, large objects and ticks, between two marks in the log of classes. */
    public static final class Worker {
        static volatile Object sink;

        private static final class Begun {}

        private static final class Ended {}

        public static void main(String[] args) throws IOException {
            System.in.read();
            sink = new Begun();
            Object[] ring = new Object[1 << 16];
            while (System.in.available() == 0) {
                for (int i = 0; i < 400_000; i++) {
                    ring[i % ring.length] = new long[14];
                    sink = new byte[i % 100_000 == 0 ? 3 << 20 : 300];
                }
                System.gc();
                System.out.println("round");
            }
            sink = new Ended();
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"JVM_17", "JVM_21", "JVM_25", "SITES_17"})
    void tracingInitialisesNoClassOfTheJdksOnceItHasStarted(Setup setup, @TempDir Path directory) throws IOException {
        Path log = directory.resolve("classes.log");
        Path recording = directory.resolve("run.rec");
        try (Child host = setup.fork("port=off,record=" + recording)
                .flags("-XX:+UseG1GC", "-Xms100m", "-Xmx100m", "-Xmn20m", "-Xlog:class+init:file=" + log + ":tid")
                .start(Worker.class)) {
            await().atMost(Child.DEADLINE)
                    .until(() -> host.stderr().contains("watching")
                            && Files.readString(log).contains("'java/util/zip/Deflater'")
                            && Files.readString(log).contains("'javax/management/Notification'")
                            && Files.size(recording) > 500);
            host.send("").awaitOutput("round\n".repeat(3));
            for (int ticks = 0; ticks < 2; ticks++) {
                long size = Files.size(recording);
                await().atMost(Child.DEADLINE).until(() -> Files.size(recording) > size);
            }
            assertThat(host.send("").exitCode()).isZero();
        }

        List<String> lines = Files.readAllLines(log).stream()
                .dropWhile(line -> !line.contains("Worker$Begun"))
                .takeWhile(line -> !line.contains("Worker$Ended"))
                .toList();
        String hostThread = lines.get(0).substring(0, lines.get(0).indexOf(']'));
        assertThat(lines)
                .filteredOn(line -> !line.startsWith(hostThread))
                .anyMatch(line -> line.contains("io/shadowheap/"))
                .filteredOn(line -> JDK_INITIALISER.matcher(line).find())
                .isEmpty();
    }

    /** Prints the origin of a sample whose stack the JVM had no room to fill in. */
    public static final class LostStack extends Exception implements Cloneable {

        public static void main(String[] args) throws CloneNotSupportedException {
            Instrumentation idle = (Instrumentation) Proxy.newProxyInstance(
                    null, new Class<?>[] {Instrumentation.class}, (proxy, method, arguments) -> null);
            OriginTable origins = new OriginTable(idle, event -> {});
            LostStack original = new LostStack();
            Filler.spare = original;
            Throwable stack = (Throwable) original.clone();
            Filler.fill();
            stack.fillInStackTrace();
            Filler.held = null;
            System.out.print(origins.idOf(Object.class, stack, false));
        }
    }

    @Test
    void aSampleWhoseStackWasLostCountsAsOther() throws IOException {
        try (Child host = Fork.java()
                .flags("-XX:+UseSerialGC", "-Xmx8m", "--add-opens=java.base/java.lang=ALL-UNNAMED")
                .classPath(Path.of(System.getProperty("java.class.path")))
                .start(LostStack.class)) {
            assertThat(host.exitCode()).as("%s", host).isZero();
            assertThat(host.stdout()).isEqualTo(String.valueOf(OriginSeen.OTHER));
        }
    }
}
