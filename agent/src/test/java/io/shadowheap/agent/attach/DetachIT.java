package io.shadowheap.agent.attach;

import static io.shadowheap.agent.attach.Hosts.tell;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.jna.Native;
import io.shadowheap.agent.control.CallingCard;
import io.shadowheap.agent.control.Mailbox;
import io.shadowheap.agent.control.Mailbox.Message;
import io.shadowheap.agent.control.Verb;
import io.shadowheap.agent.support.AgentThreads;
import io.shadowheap.agent.testing.Child;
import io.shadowheap.agent.testing.Fork;
import io.shadowheap.agent.testing.Javac;
import io.shadowheap.agent.testing.Setup;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Each detach gives everything back, however often the agent comes, while the host's threads allocate. */
class DetachIT {
    private static final int VISITS = 20;
    private static final String NAMES = "[item, count][customer, cents]";

    @TempDir
    static Path classes;

    @BeforeAll
    static void compileWithParameterNames() throws IOException {
        Path source = Files.writeString(classes.resolve("Shop.java"), """
                class Shop {
                    static double price = Unknown.price();
                    Object sell(String item, int count) { return new Order(item, count); }
                }
                // It needs no hook, and its constant pool would double with each retransformation.
                class Unknown { static double price() { return Double.NaN; } }
                record Order(String customer, int cents) { Order { customer = new String(customer); } }
                """);
        Javac.compile(classes, "-parameters", source.toString());
    }

    @ParameterizedTest
    @EnumSource
    void nothingStaysAndNothingPilesUp(Setup setup) throws IOException {
        boolean usesSampler = setup.capture.equals("jvm");
        try (Child host = Hosts.start(setup.java()
                .withoutC2()
                .flags("-XX:+UseSerialGC", "-Xmx128m")
                .classPath(classes)
                .classPath(Native.class))) {
            tell(host, "loop");
            String offset = tell(host, "offset");
            assertThat(tell(host, "names")).isEqualTo(NAMES);
            List<Long> firstLeftovers = null;
            for (int visit = 0; visit < VISITS; visit++) {
                ask(host, Verb.ATTACH, setup.options("port=0"));
                assertThat(listeningSockets(host)).hasSize(1);
                // Its frame keeps the hooks after the detach.
                tell(host, visit == 0 ? "loop" : "offset");
                assertThat(tell(host, "names")).isEqualTo(NAMES);
                assertThat(tell(host, "offset").equals(offset)).isEqualTo(usesSampler);
                assertThat(tell(host, OtherProfiler.class.getName())).isEqualTo(usesSampler ? "taken" : "free");

                ask(host, Verb.DETACH, "");

                assertThat(tell(host, "names")).isEqualTo(NAMES);
                assertThat(tell(host, "offset")).isEqualTo(offset);
                assertThat(tell(host, OtherProfiler.class.getName())).isEqualTo("free");
                assertThat(new LinuxProcess(host.pid()).openFile(CallingCard.PREFIX))
                        .isEmpty();
                assertThat(listeningSockets(host)).isEmpty();
                assertThat(jcmd(host, "Thread.print")).doesNotContain('"' + AgentThreads.PREFIX);
                firstLeftovers = visit == 1 ? leftovers(host) : firstLeftovers;
            }
            assertThat(leftovers(host)).isEqualTo(firstLeftovers);
            assertThat(jcmd(host, "GC.class_histogram"))
                    .contains("PrivateLoader")
                    .doesNotContainPattern(
                            "(?m)io\\.shadowheap\\.\\S*\\.(Watch|Analysis|Tracer|Sampler|SlowPath|Exporter)$");
            Hosts.finishUnharmed(host);
            assertThat(host.stderrLines()).allMatch(line -> line.matches("shadowheap: .*(watching|already running).*"));
        }
    }

    /** JNI weak references, agent class loaders and open files. */
    private static List<Long> leftovers(Child host) throws IOException {
        // A file that is open only for a moment, such as the socket of the last request, is in just one of two
        // readings.
        Set<String> files = openFiles(host);
        String histogram = jcmd(host, "GC.class_histogram");
        files.retainAll(openFiles(host));
        return List.of(
                number(jcmd(host, "Thread.print"), "weak refs: (\\d+)"),
                number(histogram, "(?m)(\\d+) +\\d+ +\\S+\\.PrivateLoader$"),
                (long) files.size());
    }

    /** The host's own, since another process may take a port as soon as it is free. */
    private static List<String> listeningSockets(Child host) throws IOException {
        String files = String.join(" ", openFiles(host));
        return LinuxProcess.text(new LinuxProcess(host.pid()).entry("net/tcp"))
                .lines()
                .map(line -> line.strip().split(" +"))
                .filter(socket -> socket[3].equals("0A") && files.contains("socket:[" + socket[9] + "]"))
                .map(socket -> socket[1])
                .toList();
    }

    /** Each as its descriptor and its name. */
    private static Set<String> openFiles(Child host) throws IOException {
        Set<String> files = new HashSet<>();
        for (File descriptor : new LinuxProcess(host.pid()).entry("fd").toFile().listFiles()) {
            try {
                files.add(descriptor.getName() + " " + Files.readSymbolicLink(descriptor.toPath()));
            } catch (NoSuchFileException closed) {
                // It is no longer open.
            }
        }
        return files;
    }

    private static long number(String text, String pattern) {
        return Long.parseLong(Pattern.compile(pattern)
                .matcher(text)
                .results()
                .findFirst()
                .orElseThrow()
                .group(1));
    }

    private static String ask(Child host, Verb verb, String argument) {
        Message reply = new AgentChannel(LocalJvm.of(host.pid()), Fork.JAR).send(verb, argument);
        assertThat(reply.word()).as("%s%n%s", reply.text(), host).isEqualTo(Mailbox.DONE);
        return reply.text();
    }

    private static String jcmd(Child host, String command) throws IOException {
        LocalJvm jvm = LocalJvm.of(host.pid());
        try (TargetTmp tmp = new TargetTmp(jvm.process())) {
            return AttachListener.of(jvm, tmp).ask("jcmd", command);
        }
    }
}
