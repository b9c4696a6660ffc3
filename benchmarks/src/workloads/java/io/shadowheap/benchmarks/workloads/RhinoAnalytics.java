package io.shadowheap.benchmarks.workloads;

import java.io.IOException;
import java.util.StringJoiner;
import org.mozilla.javascript.Callable;
import org.mozilla.javascript.Context;
import org.mozilla.javascript.Scriptable;

/** Feeds batches of log lines to {@code analytics.js}, which Rhino compiles to classes at run time. */
final class RhinoAnalytics {
    private static final int BATCHES = 420;
    private static final int LINES_PER_BATCH = 800;

    private RhinoAnalytics() {}

    static long run(double scale) throws IOException {
        var inputs = new Inputs(4);
        long checksum = 0;
        try (Context context = Context.enter()) {
            Scriptable scope = context.initStandardObjects();
            context.evaluateString(scope, Inputs.resource("analytics.js"), "analytics.js", 1, null);
            var analyse = (Callable) scope.get("analyse", scope);
            for (int batch = 0; batch < BATCHES * scale; batch++) {
                Object summary = analyse.call(context, scope, scope, new Object[] {lines(inputs)});
                checksum = 31 * checksum + Context.toString(summary).hashCode();
            }
        }
        return checksum;
    }

    private static String lines(Inputs inputs) {
        var lines = new StringJoiner("\n");
        for (int i = 0; i < LINES_PER_BATCH; i++) {
            lines.add(inputs.below(5_000) + " GET /" + inputs.wordAmong(200) + "/" + inputs.word() + " "
                    + inputs.below(1_000));
        }
        return lines.toString();
    }
}
