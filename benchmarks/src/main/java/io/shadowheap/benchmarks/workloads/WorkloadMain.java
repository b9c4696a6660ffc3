package io.shadowheap.benchmarks.workloads;

import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.util.Locale;

/**
 * The measured JVM's main class: {@code WorkloadMain WORKLOAD SCALE}. Prints {@code done CHECKSUM NANOS}, then waits
 * for a line or the end of input, so that it can be scraped at rest. On the line {@code gc} it collects before it exits.
 */
public final class WorkloadMain {
    public static final String DONE = "done ";
    public static final String LISTENING = "listening ";
    public static final String COLLECT = "gc";

    private WorkloadMain() {}

    public static void main(String[] args) throws Exception {
        var input = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
        double scale = Double.parseDouble(args[1]);
        long startNanos = System.nanoTime();
        long checksum = switch (Workload.valueOf(args[0].toUpperCase(Locale.ROOT))) {
            case H2 -> H2Orders.run(scale);
            case LUCENE -> LuceneSearch.run(scale);
            case JACKSON -> JacksonFeed.run(scale);
            case RHINO -> RhinoAnalytics.run(scale);
            case ECJ -> EcjBuild.run(scale);
            case TOMCAT -> TomcatShop.serveUntilLine(input);
            case CAFFEINE -> CaffeineProfiles.run(scale);
            case JSOUP -> JsoupCrawl.run(scale);
            case PIPELINE -> LinkedPipeline.run(scale);
            case DOM -> DomCatalogues.run(scale);
        };
        System.out.println(DONE + checksum + " " + (System.nanoTime() - startNanos));
        if (COLLECT.equals(input.readLine())) {
            System.gc();
        }
    }
}
