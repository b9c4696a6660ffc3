package io.shadowheap.agent.hosting;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;
import static org.objectweb.asm.Opcodes.ACC_PUBLIC;
import static org.objectweb.asm.Opcodes.ACC_STATIC;

import io.prometheus.metrics.expositionformats.generated.com_google_protobuf_4_36_2.Metrics.MetricFamily;
import io.shadowheap.agent.testing.Child;
import io.shadowheap.agent.testing.FullGc;
import io.shadowheap.agent.testing.RawHttp;
import io.shadowheap.agent.testing.Scrape;
import io.shadowheap.agent.testing.Setup;
import io.shadowheap.agent.testing.Tools;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.Method;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.AfterParameterizedClassInvocation;
import org.junit.jupiter.params.BeforeParameterizedClassInvocation;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/** Scrapes of a host with more sites than there is room for, one of them with a hostile name. */
@ParameterizedClass
@EnumSource
class ExpositionIT {
    private static final String HOSTILE_NAME = "a\"b\\c\nd é} 1";
    private static Child host;

    @Parameter
    Setup setup;

    /** Calls every method of the generated class. */
    public static final class Caller {
        static volatile Object garbage;

        public static void main(String[] args) throws Exception {
            for (Method method : Class.forName("Generated").getDeclaredMethods()) {
                for (int i = method.getName().startsWith("plain") ? 4 : 400; i > 0; i--) {
                    garbage = method.invoke(null);
                }
            }
            FullGc.run();
            System.out.println("done");
            System.in.readAllBytes();
        }
    }

    @BeforeParameterizedClassInvocation
    static void start(Setup setup, @TempDir Path classes) throws IOException {
        ClassWriter generated = new ClassWriter(ClassWriter.COMPUTE_MAXS);
        generated.visit(Opcodes.V17, ACC_PUBLIC, "Generated", null, "java/lang/Object", null);
        generated.visitSource("<script>alert(1)</script>", null);
        allocatingMethod(generated, HOSTILE_NAME);
        IntStream.range(0, 1200).forEach(i -> allocatingMethod(generated, "plain" + i));
        Files.write(classes.resolve("Generated.class"), generated.toByteArray());
        host = setup.fork("port=0,sample=64k")
                .flags("-XX:+UseG1GC", "-Xmx128m")
                .classPath(classes)
                .start(Caller.class);
        host.awaitOutput("done").eventually(scrape -> {
            assertThat(scrape.series("shadowheap_site_allocated_bytes_total")).hasSize(200);
            assertThat(scrape.text()).contains("Generated.a");
            assertThat(scrape.sum("shadowheap_allocated_bytes_total", "heap=shadow"))
                    .isGreaterThan(240e6);
            assertThat(scrape.sum("shadowheap_collections_total", "heap=shadow", "kind=full"))
                    .isPositive();
        });
    }

    private static void allocatingMethod(ClassWriter generated, String name) {
        MethodVisitor method = generated.visitMethod(ACC_PUBLIC | ACC_STATIC, name, "()Ljava/lang/Object;", null, null);
        method.visitLdcInsn(50_000);
        method.visitIntInsn(Opcodes.NEWARRAY, Opcodes.T_BYTE);
        method.visitInsn(Opcodes.ARETURN);
        method.visitMaxs(0, 0);
    }

    @AfterParameterizedClassInvocation
    static void stop() throws IOException {
        host.close();
    }

    @Test
    void seriesAreCappedAndTheRestIsUnderOther() {
        Scrape scrape = host.scrape();

        assertThat(scrape.all()).hasSizeLessThanOrEqualTo(1000);
        assertThat(scrape.sum("shadowheap_site_allocated_bytes_total", "site=other"))
                .isGreaterThan(100e6);
        assertThat(scrape.sum("shadowheap_site_allocated_bytes_total"))
                .isCloseTo(scrape.sum("shadowheap_allocated_bytes_total", "heap=shadow"), withinPercentage(10));
    }

    @Test
    void promtoolObjectsOnlyToTwoOfMicrometersNames() throws IOException {
        try (Child promtool = Tools.start(Tools.promtool(), "check", "metrics")) {
            promtool.send(host.scrape().text()).exitCode();

            assertThat(promtool.stderrLines())
                    .extracting(line -> line.split(" ")[0])
                    .containsOnly("system_cpu_count", "process_cpu_time_ns_total");
        }
    }

    @ParameterizedTest
    @CsvSource({
        "*/*,text/plain; version=0.0.4",
        "application/openmetrics-text; version=1.0.0,application/openmetrics-text; version=1.0.0"
    })
    void theTextFormatsEscapeAHostileName(String accept, String contentType) throws IOException {
        String response = RawHttp.ask(host.url(), "GET /metrics HTTP/1.1", "Accept: " + accept);

        assertThat(response).contains("Content-Type: " + contentType);
        assertThat(response.endsWith("# EOF\n")).isEqualTo(accept.contains("openmetrics"));
        assertThat(new Scrape(RawHttp.bodyOf(response)).series("shadowheap_site_allocated_bytes_total"))
                .anyMatch(series -> series.labels().get("site").startsWith("Generated.a\\\"b\\\\c\\nd é} 1"));
    }

    @Test
    void protobufCarriesAHostileNameIntact() throws IOException {
        String accept = "application/vnd.google.protobuf;proto=io.prometheus.client.MetricFamily;encoding=delimited";
        String response = RawHttp.ask(host.url(), "GET /metrics HTTP/1.1", "Accept: " + accept);
        InputStream body = new ByteArrayInputStream(
                response.substring(response.indexOf("\r\n\r\n") + 4).getBytes(StandardCharsets.ISO_8859_1));

        List<String> labels = new ArrayList<>();
        while (body.available() > 0) {
            MetricFamily.parseDelimitedFrom(body)
                    .getMetricList()
                    .forEach(metric -> metric.getLabelList().forEach(label -> labels.add(label.getValue())));
        }

        assertThat(response).contains("Content-Type: application/vnd.google.protobuf");
        assertThat(labels).anyMatch(label -> label.startsWith("Generated." + HOSTILE_NAME));
    }
}
