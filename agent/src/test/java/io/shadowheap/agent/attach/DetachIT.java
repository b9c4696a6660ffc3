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
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each detach gives everything back, however often the agent comes, while the host's threads allocate. */
class DetachIT {
    private static final int VISITS = 20;
    private static final String NAMES = "[item, count][customer, cents]";

    @TempDir
    static Path classes;

    @BeforeAll
    static void compileWithParameterNames() throws IOException {
        Path source = Files.writeString(classes.resolve("Shop.java"), """
                class Shop { Object sell(String item, int count) { return new Order(item, count); } }
                record Order(String customer, int cents) { Order { customer = new String(customer); } }
                """);
        assertThat(ToolProvider.getSystemJavaCompiler()
                        .run(null, null, null, "-parameters", "--release", "17", source.toString()))
                .isZero();
    }

    @ParameterizedTest
    @CsvSource({"17,sites", "17,jvm", "21,sites", "21,jvm", "25,sites", "25,jvm"})
    void nothingStaysAndNothingPilesUp(int release, String capture) throws IOException {
        try (Child host = Hosts.start(Fork.onJdk(release)
                .flags("-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-Xmx128m")
                .classPath(classes)
                .classPath(Native.class))) {
            tell(host, "loop");
            String offset = tell(host, "offset");
            assertThat(tell(host, "names")).isEqualTo(NAMES);
            List<Long> firstLeftovers = null;
            for (int visit = 0; visit < VISITS; visit++) {
                URI url = attach(host, capture);
                // Its frame keeps the hooks after the detach.
                tell(host, visit == 0 ? "loop" : "offset");
                assertThat(tell(host, "names")).isEqualTo(NAMES);
                assertThat(tell(host, "offset").equals(offset)).isEqualTo(capture.equals("jvm"));
                assertThat(tell(host, OtherProfiler.class.getName()))
                        .isEqualTo(capture.equals("jvm") ? "taken" : "free");

                ask(host, Verb.DETACH, "");

                assertThat(tell(host, "names")).isEqualTo(NAMES);
                assertThat(tell(host, "offset")).isEqualTo(offset);
                assertThat(tell(host, OtherProfiler.class.getName())).isEqualTo("free");
                assertThat(new LinuxProcess(host.pid()).openFile(CallingCard.PREFIX))
                        .isEmpty();
                assertThat(LinuxProcess.text(new LinuxProcess(host.pid()).entry("net/tcp")))
                        .doesNotContainPattern(":%04X 0+:0+ 0A ".formatted(url.getPort()));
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
        String histogram = jcmd(host, "GC.class_histogram");
        return List.of(
                number(jcmd(host, "Thread.print"), "weak refs: (\\d+)"),
                number(histogram, "(?m)(\\d+) +\\d+ +\\S+\\.PrivateLoader$"),
                (long) new LinuxProcess(host.pid()).entry("fd").toFile().list().length);
    }

    private static long number(String text, String pattern) {
        return Long.parseLong(Pattern.compile(pattern)
                .matcher(text)
                .results()
                .findFirst()
                .orElseThrow()
                .group(1));
    }

    private static URI attach(Child host, String capture) {
        return new Hosts.Result(0, ask(host, Verb.ATTACH, "port=0,capture=" + capture), List.of()).url();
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
