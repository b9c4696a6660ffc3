package io.shadowheap.benchmarks.workloads;

import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.util.List;

/** The soak's main class: Tomcat's shop until its input ends, with a {@link Crowd} if it is given {@link #CROWD}. */
public final class SoakMain {
    public static final String CROWD = "crowd";

    private SoakMain() {}

    public static void main(String[] args) throws Exception {
        if (List.of(args).contains(CROWD)) {
            Crowd.gather();
        }
        TomcatShop.serveUntilLine(new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8)));
    }
}
