package io.shadowheap.benchmarks.workloads;

import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.util.Locale;

/**
 * The measured JVM's main class: {@code WorkloadMain WORKLOAD SCALE}. Prints {@code done CHECKSUM NANOS}, then waits
 * for a line or the end of input, so that it can be scraped at rest. On the line {@code gc} it collects before it
 * exits; {@code again} repeats the work; {@code allocated} and {@code retained} are answered with bytes.
 */
public final class WorkloadMain {
    public static final String DONE = "done ";
    public static final String LISTENING = "listening ";
    public static final String AGAIN = "again";
    public static final String COLLECT = "gc";
    public static final String ALLOCATED = "allocated";
    public static final String RETAINED = "retained";

    /** Starts the line of stderr with which a tool says that it cannot work in this JVM. */
    public static final String REFUSAL = "refused: ";

    private WorkloadMain() {}

    public static void main(String[] args) throws Exception {
        var input = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
        Workload workload = Workload.valueOf(args[0].toUpperCase(Locale.ROOT));
        double scale = Double.parseDouble(args[1]);
        String line = AGAIN;
        for (; AGAIN.equals(line) || ALLOCATED.equals(line) || RETAINED.equals(line); line = input.readLine()) {
            if (line.equals(AGAIN)) {
                work(workload, scale, input);
            } else {
                long bytes = line.equals(ALLOCATED) ? HeapFigures.allocatedBytes() : HeapFigures.retainedBytes();
                System.out.println(line + " " + bytes);
            }
        }
        if (COLLECT.equals(line)) {
            System.gc();
        }
    }

    private static void work(Workload workload, double scale, BufferedReader input) throws Exception {
        long startNanos = System.nanoTime();
        long checksum = switch (workload) {
            case H2 -> H2Orders.run(scale);
            case LUCENE -> LuceneSearch.run(scale);
            case JACKSON -> JacksonFeed.run(scale);
            case RHINO -> RhinoAnalytics.run(scale);
            case ECJ -> EcjBuild.run(scale);
            case TOMCAT -> TomcatShop.serveUntilLine(input);
            case CAFFEINE -> CaffeineProfiles.run(scale);
            case JSOUP -> JsoupCrawl.run(scale);
            case EMPTY -> 0;
            case PIPELINE -> LinkedPipeline.run(scale);
            case DOM -> DomCatalogues.run(scale);
        };
        System.out.println(DONE + checksum + " " + (System.nanoTime() - startNanos));
    }
}
